//! Structs and unions. Their assertions and bit-field accessors are in `layout`.

use super::*;

/* @ITEMS@ */
