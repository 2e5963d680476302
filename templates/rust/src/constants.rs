//! Macros, and the members of nameless enums.

use super::*;

/* @ITEMS@ */
