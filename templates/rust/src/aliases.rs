//! The other C names of each item.

/* @ITEMS@ */
