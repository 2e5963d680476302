/* The crate's definition of one declaration, without docs or conditions, for the reference. */
#pragma once

#include "emit/rust/crate.h"

typedef struct {
    Crate crate;
    Piece *items[DECL_KIND_COUNT]; /* by index: the parent of each declaration's pieces */
} Spellings;

/* Prints all of one edition's declarations, in the arena. */
void spellings_print(Spellings *spellings, Arena *arena, const CratePlan *plan, const Model *model);

/* A comment that says why, if the crate cannot have it. */
void put_rust_spelling(Buffer *out, const Spellings *spellings, const Decl *decl);
