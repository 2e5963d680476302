/* What changed between two models, and what that breaks. */
#pragma once

#include "base/screen.h"
#include "model/model.h"

/* In the order that a report gives them. */
typedef enum {
    CHANGE_NAME_MOVED,
    CHANGE_NAME_REMOVED,
    CHANGE_NAME_ADDED,
    CHANGE_KIND,
    CHANGE_SIZE,
    CHANGE_ALIGNMENT,
    CHANGE_SIGN,
    CHANGE_ENUMERATOR_REMOVED,
    CHANGE_ENUMERATOR_RENUMBERED,
    CHANGE_NUMBER_REUSED,
    CHANGE_VALUE_TYPE,
    CHANGE_ENUMERATOR_ADDED,
    CHANGE_ENUMERATOR_DEPRECATED,
    CHANGE_SENTINEL_MOVED,
    CHANGE_FIELD_REMOVED,
    CHANGE_FIELD_ADDED,
    CHANGE_FIELD_RETYPED,
    CHANGE_FIELD_SWAPPED,
    CHANGE_FIELD_MOVED,
    CHANGE_BITS_MOVED,
    CHANGE_BITS_RESIZED,
    CHANGE_FUNCTION_AFFECTED,
    CHANGE_SYMBOL,
    CHANGE_SIGNATURE,
    CHANGE_RETYPED,
    CHANGE_VALUE,
    CHANGE_CALLBACK_RENUMBERED,
    CHANGE_CALLBACK_ID_REUSED,
    CHANGE_CALLBACK_PARAMS,
    CHANGE_CALLBACK_PARAMS_GONE,
    CHANGE_REMOVED,
    CHANGE_ADDED,
    CHANGE_DEPRECATED,
    CHANGE_KIND_COUNT,
} ChangeKind;

/* The tables are those of DeclKind, and one more. */
enum { TABLE_CALLBACKS = DECL_KIND_COUNT, TABLE_COUNT };

/* What one side of a change has: a number, a name or a type. Both are NULL for nothing. */
typedef struct {
    const char *text, *json;
} Detail;

typedef struct {
    ChangeKind kind;
    int table;
    const char *name;
    const char *member; /* may be NULL */
    bool breaking;
    Detail old, new;
    const char *other; /* the field that it swapped with, or the name that took its number */
    size_t order;      /* in which it was found */
} Change;

typedef struct {
    Arena *arena;
    LIST(Change) changes; /* the breaking ones first */
    size_t breaking_count;
} Diff;

/* With globs, cuts both models down, and compares only what those select. A glob that matches
 * nothing on either side is an error. */
bool diff_models(Model *old, Model *new, const StringList *only, Diff *diff, Error *error);

/* Sorts the changes into a report's order, and counts them. */
void diff_finish(Diff *diff);

void diff_report(Screen *screen, const Diff *diff, const char *old_title, const char *new_title);
void diff_report_as_json(Buffer *out, const Diff *diff);
