/* An emitter prints each edition as if it were the only one, and this folds the results together,
 * so that what is the same everywhere is written once and the rest can be put under a condition.
 *
 * Order matters: a record's fields cannot trade places, and C must declare before it uses. So the
 * pieces that an edition shares are a longest common subsequence of its list and the merged one,
 * and the others are inserted between them. Adding `a c b d` to `a b c` gives `a c b c d`, where
 * the two c are in different editions. Children are merged in the same way, under their parent.
 *
 * The subsequence is found as Hunt and Szymanski do. Few texts repeat, so it takes n log n steps.
 */
#include "emit/merge.h"

#include "base/map.h"
#include "base/text.h"

/* One of the places in the merged list that have some text. The last place comes first. */
typedef struct Place {
    size_t index;
    const struct Place *earlier;
} Place;

/* The end of a common subsequence. */
typedef struct Pairing {
    size_t merged, printed;
    struct Pairing *before, *after;
} Pairing;

static Map places_by_text(Arena *scratch, const PieceList *merged) {
    Map places = {0};
    for (size_t i = 0; i < merged->count; i++) {
        Place *place = NEW(scratch, Place);
        *place = (Place){i, map_get(&places, merged->items[i]->text)};
        map_put(scratch, &places, merged->items[i]->text, place);
    }
    return places;
}

/* How many of `ends`, which ascend, lie before that place. */
static size_t count_before(Pairing *const *ends, size_t count, size_t place) {
    size_t low = 0;
    while (low < count) {
        size_t middle = (low + count) / 2;
        if (ends[middle]->merged < place) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

/* Gives the first pairing; NULL if the lists share nothing. */
static const Pairing *common_pieces(Arena *scratch, const PieceList *merged,
                                    const PieceList *printed) {
    Map places = places_by_text(scratch, merged);
    /* ends[n] is the subsequence of length n + 1 that ends earliest in the merged list. */
    Pairing **ends = NEW_ARRAY(scratch, Pairing *, printed->count);
    size_t longest = 0;
    for (size_t i = 0; i < printed->count; i++) {
        for (const Place *at = map_get(&places, printed->items[i]->text); at; at = at->earlier) {
            size_t n = count_before(ends, longest, at->index);
            if (n == longest || ends[n]->merged > at->index) {
                ends[n] = NEW(scratch, Pairing);
                *ends[n] = (Pairing){at->index, i, n ? ends[n - 1] : NULL, NULL};
                longest += n == longest;
            }
        }
    }
    Pairing *first = longest ? ends[longest - 1] : NULL;
    for (; first && first->before; first = first->before) {
        first->before->after = first;
    }
    return first;
}

static const char *copied(const Merger *merger, const char *text) {
    return text ? arena_copy(merger->arena, text) : NULL;
}

static Piece *new_piece(const Merger *merger, const Piece *printed) {
    Piece *piece = NEW(merger->arena, Piece);
    piece->text = copied(merger, printed->text);
    piece->tail = copied(merger, printed->tail);
    piece->any_order = printed->any_order;
    piece->style = printed->style;
    piece->editions = NEW_ARRAY(merger->arena, bool, merger->edition_count);
    return piece;
}

static void unite(const Merger *merger, PieceList *merged, const PieceList *printed,
                  size_t edition);

static Piece *absorb(const Merger *merger, Piece *piece, const Piece *printed, size_t edition) {
    piece->editions[edition] = true;
    piece->notes = piece->notes ? piece->notes : copied(merger, printed->notes);
    (piece->any_order ? unite : merge_pieces)(merger, &piece->children, &printed->children,
                                              edition);
    return piece;
}

static void unite(const Merger *merger, PieceList *merged, const PieceList *printed,
                  size_t edition) {
    Arena scratch = {0};
    Map places = places_by_text(&scratch, merged);
    for (size_t i = 0; i < printed->count; i++) {
        const Place *place = map_get(&places, printed->items[i]->text);
        if (!place) {
            LIST_PUSH(merger->arena, merged, new_piece(merger, printed->items[i]));
        }
        absorb(merger, merged->items[place ? place->index : merged->count - 1], printed->items[i],
               edition);
    }
    arena_free(&scratch);
}

static bool have_same_texts(const PieceList *a, const PieceList *b) {
    for (size_t i = 0; a->count == b->count && i < a->count; i++) {
        if (!text_equal(a->items[i]->text, b->items[i]->text)) {
            return false;
        }
    }
    return a->count == b->count;
}

static void interleave(const Merger *merger, PieceList *merged, const PieceList *printed,
                       size_t edition) {
    Arena scratch = {0};
    const Pairing *shared = merged->count ? common_pieces(&scratch, merged, printed) : NULL;
    size_t most = merged->count + printed->count;
    PieceList result = {.items = NEW_ARRAY(merger->arena, Piece *, most), .capacity = most};
    for (size_t old = 0, new = 0; old < merged->count || new < printed->count;) {
        Piece **next = &result.items[result.count++];
        if (new < (shared ? shared->printed : printed->count)) {
            const Piece *added = printed->items[new ++];
            *next = absorb(merger, new_piece(merger, added), added, edition);
        } else if (!shared || old < shared->merged) {
            *next = merged->items[old++];
        } else {
            *next = absorb(merger, merged->items[old++], printed->items[new ++], edition);
            shared = shared->after;
        }
    }
    *merged = result;
    arena_free(&scratch);
}

void merge_pieces(const Merger *merger, PieceList *merged, const PieceList *printed,
                  size_t edition) {
    if (have_same_texts(merged, printed)) {
        for (size_t i = 0; i < merged->count; i++) {
            absorb(merger, merged->items[i], printed->items[i], edition);
        }
    } else if (printed->count) {
        interleave(merger, merged, printed, edition);
    }
}
