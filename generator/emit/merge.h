/* Makes one file out of the files that an emitter prints for several editions. */
#pragma once

#include "base/buffer.h"

typedef struct Piece Piece;
typedef LIST(Piece *) PieceList;

/* Text that an edition has, or lacks, as a whole: a declaration, a field, an enumerator. It is
 * written as its notes, its text, its children and its tail. */
struct Piece {
    const char *text;  /* pieces of one list with equal text are the same piece */
    const char *notes; /* docs, which are not compared: the first that are given stay; or NULL */
    const char *tail;  /* such as a closing brace; it follows from the text; or NULL */
    PieceList children;
    bool any_order; /* its children's texts all differ, and their order does not matter */
    unsigned style; /* the emitter's own; it follows from the text */
    bool *editions; /* in a merged list: for each edition, whether it has the piece */
};

typedef struct {
    Arena *arena; /* for the merged pieces */
    size_t edition_count;
} Merger;

/* Adds an edition's pieces, and keeps nothing that points into `printed`. Afterwards, the pieces of
 * `merged` that the edition has are exactly `printed`, in order but for `any_order`. Add the newest
 * edition first, so that its docs and its order prevail. */
void merge_pieces(const Merger *merger, PieceList *merged, const PieceList *printed,
                  size_t edition);
