/* Writes merged pieces as Rust source. */
#pragma once

#include "emit/merge.h"
#include "emit/rust/conditions.h"

/* The children of `file`, each under its condition. */
void write_items(Buffer *out, Conditions *conditions, const Piece *file);
