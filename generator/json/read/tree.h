/* A JSON document as a tree of plain values. */
#pragma once

#include "base/file.h"

#include <stdint.h>

typedef enum {
    VALUE_NULL,
    VALUE_FALSE,
    VALUE_TRUE,
    VALUE_NUMBER,
    VALUE_STRING,
    VALUE_LIST,
    VALUE_OBJECT,
} ValueKind;

typedef struct Value {
    const char *key; /* in an object; else NULL */
    union {
        double number;
        char *text;                /* UTF-8, with no zero inside */
        const struct Value *items; /* an object's are in no particular order */
    };
    uint32_t length; /* the bytes that it takes in the file */
    unsigned count : 28;
    unsigned kind : 4; /* a ValueKind */
} Value;

/* Takes strict JSON with no key twice in an object. The tree is made in `scratch`, and its strings
 * in `arena`, so that they can outlive it. NULL on failure. */
const Value *tree_parse(Arena *arena, Arena *scratch, const TextFile *file, Error *error);

/* NULL if `object` lacks the key, or is NULL or no object. */
const Value *value_find(const Value *object, const char *key);

static inline bool value_is(const Value *value, ValueKind kind) {
    return value && value->kind == kind;
}

/* NULL unless it is a string. */
static inline char *value_text(const Value *value) {
    return value_is(value, VALUE_STRING) ? value->text : NULL;
}
