//! Functions, for the linker to find.

use super::*;

extern "C" {
    /* @ITEMS@ */
}
