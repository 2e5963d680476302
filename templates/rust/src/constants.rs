//! Macros, `static const` values, and the members of nameless enums.

use super::*;

/* @ITEMS@ */
