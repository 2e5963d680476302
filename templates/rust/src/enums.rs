//! Enums. Their names, printing and parsing are in `names`.

use super::*;

/* @ITEMS@ */
