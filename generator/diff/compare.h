/* The state of one comparison, and its parts. */
#pragma once

#include "diff/diff.h"
#include "model/counterpart.h"

typedef struct {
    const Model *chosen; /* what --only left: these are compared */
    Model whole;         /* before --only: a name is "removed" only if this lacks it too */
    Map enumerators;     /* each name to its Enum */
    Map numbers;         /* each name to its Enumerator */
    Map callbacks[DOMAIN_RUNTIME + 1];    /* by name */
    Map callback_ids[DOMAIN_RUNTIME + 1]; /* by the id's bytes */
} Side;

typedef struct {
    const Record *old, *new;
    const char *name;
} RecordPair;

typedef struct {
    Arena *arena;
    Diff *diff;
    Side old, new;
    LIST(RecordPair) pairs;  /* records to compare; comparing types adds the nameless ones */
    LIST(RecordPair) broken; /* those of them with a breaking change */
    Map paired, broken_names, function_types;
} Comparison;

/* Where a change is. */
typedef struct {
    Comparison *comparison;
    int table;
    const char *name, *member;
} Place;

static const Detail NO_DETAIL = {0};
Detail text_detail(Arena *arena, const char *text);
Detail integer_detail(Arena *arena, int64_t bits, bool is_signed);
Detail size_detail(Arena *arena, uint64_t size);

/* Valid until the next one is added. */
Change *add_change(Place place, ChangeKind kind, bool breaking, Detail old, Detail new);
/* Adds a breaking change if they differ. */
void compare_sizes(Place place, ChangeKind kind, uint64_t old, uint64_t new);
bool any_breaking_since(const Diff *diff, size_t first);

/* Whether values of one can be read as the other. Qualifiers and typedefs do not matter. */
bool types_agree(Comparison *comparison, const Type *old, const Type *new);
/* Adds a change if they disagree or are spelled differently; it breaks if they disagree. */
void compare_types(Place place, ChangeKind kind, const Type *old, const Type *new, bool matters);

/* Adds the pair to those to compare, if it is not there yet. */
void pair_records(Comparison *comparison, const Record *old, const Record *new, const char *name);

void compare_enums(Place place, const Enum *old, const Enum *new);
void compare_records(Comparison *comparison, RecordPair pair);
void compare_functions(Place place, const Function *old, const Function *new);
void compare_constants(Place place, const Constant *old, const Constant *new);
void compare_callbacks(Comparison *comparison);
void find_affected_functions(Comparison *comparison);

/* An enumerator may become a macro or move to another enum, and a macro may become an enumerator.
 * If that is what happened to `name`, reports it as moved and returns true. */
bool report_if_rehomed(Place place, const char *name, int64_t value);

Detail constant_detail(Arena *arena, const Constant *constant);
