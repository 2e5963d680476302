//! Typedefs that are more than another name for an enum or record.

use super::*;

/* @ITEMS@ */
