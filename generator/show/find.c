/* Looks a name up in every table, exactly or nearly. */
#include "show/show.h"

#include <ctype.h>

enum { LONGEST_COMPARED = 127, SUGGESTIONS = 5, SHORTEST_PART = 4 };

MatchList find_matches(const Model *model, const char *name) {
    MatchList matches = {0};
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        Match match = {.decl = model_find(model, kind, name)};
        if (match.decl) {
            LIST_PUSH(model->arena, &matches, match);
        }
    }
    for (size_t i = 0; i < model->enums.count; i++) {
        const Enum *enumeration = model->enums.items[i];
        Match match = {.decl = &enumeration->decl, .enumerator = enum_find(enumeration, name)};
        if (match.enumerator) {
            LIST_PUSH(model->arena, &matches, match);
        }
    }
    /* A callback is often named as its function, whose answer already lists it. */
    for (size_t i = 0; i < model->callbacks.count && !matches.count; i++) {
        Match match = {.callback = &model->callbacks.items[i]};
        if (text_equal(match.callback->name, name)) {
            LIST_PUSH(model->arena, &matches, match);
        }
    }
    return matches;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* How many letters must be added, removed or replaced to turn `a` into `b`, ignoring case (the
 * Levenshtein distance). `b` is at most LONGEST_COMPARED long. */
static size_t edit_distance(const char *a, const char *b, size_t b_length) {
    size_t row[LONGEST_COMPARED + 1];
    for (size_t j = 0; j <= b_length; j++) {
        row[j] = j;
    }
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= b_length; j++) {
            bool differs = tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]);
            size_t replaced = diagonal + differs;
            diagonal = row[j];
            row[j] = smaller(replaced, 1 + smaller(row[j], row[j - 1]));
        }
    }
    return row[b_length];
}

typedef struct {
    const char *name;
    size_t distance;
} Candidate;

typedef struct {
    Arena *arena;
    const char *wanted;
    size_t length;
    LIST(Candidate) candidates;
} Search;

/* A name is suggested if it differs by a few letters from what was typed, or contains it. */
static void consider(Search *search, const char *name) {
    Candidate candidate = {name, edit_distance(name, search->wanted, search->length)};
    if (candidate.distance <= smaller(1 + search->length / 4, 5) ||
        (search->length >= SHORTEST_PART && strcasestr(name, search->wanted))) {
        LIST_PUSH(search->arena, &search->candidates, candidate);
    }
}

static void consider_decl(Search *search, const Decl *decl) {
    for (size_t i = 0; i < decl_name_count(decl); i++) {
        consider(search, decl_name(decl, i));
    }
    if (decl->kind == DECL_FUNCTION) {
        consider(search, ((const Function *)decl)->symbol);
    } else if (decl->kind == DECL_ENUM) {
        const Enum *enumeration = (const Enum *)decl;
        for (size_t i = 0; i < enumeration->values.count; i++) {
            consider(search, enumeration->values.items[i].name);
        }
    }
}

static int compare_candidates(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    if (a->distance != b->distance) {
        return a->distance < b->distance ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

StringList find_similar(const Model *model, const char *name) {
    Search search = {model->arena, name, strnlen(name, LONGEST_COMPARED), {0}};
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            consider_decl(&search, model_decl(model, kind, i));
        }
    }
    LIST_SORT(&search.candidates, compare_candidates);
    StringList names = {0};
    for (size_t i = 0; i < search.candidates.count && names.count < SUGGESTIONS; i++) {
        if (!strings_contain(&names, search.candidates.items[i].name)) {
            LIST_PUSH(model->arena, &names, search.candidates.items[i].name);
        }
    }
    return names;
}
