/* Sets of a catalog's editions, by their places in it. Zero is the empty set. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { EDITION_LIMIT = 512, EDITION_WORDS = EDITION_LIMIT / 64 };

typedef struct {
    uint64_t words[EDITION_WORDS];
} EditionSet;

static inline void editions_add(EditionSet *set, size_t edition) {
    set->words[edition / 64] |= UINT64_C(1) << edition % 64;
}

static inline bool editions_have(const EditionSet *set, size_t edition) {
    return set->words[edition / 64] >> edition % 64 & 1;
}

static inline bool editions_equal(const EditionSet *a, const EditionSet *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static inline bool editions_empty(const EditionSet *set) {
    return editions_equal(set, &(EditionSet){0});
}

static inline EditionSet editions_union(const EditionSet *a, const EditionSet *b) {
    EditionSet either;
    for (size_t i = 0; i < EDITION_WORDS; i++) {
        either.words[i] = a->words[i] | b->words[i];
    }
    return either;
}

static inline EditionSet editions_common(const EditionSet *a, const EditionSet *b) {
    EditionSet both;
    for (size_t i = 0; i < EDITION_WORDS; i++) {
        both.words[i] = a->words[i] & b->words[i];
    }
    return both;
}
