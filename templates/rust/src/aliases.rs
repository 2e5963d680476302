//! The other C names of each type and constant.

/* @ITEMS@ */
