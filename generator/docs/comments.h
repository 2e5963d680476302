/* Finds the doc comment of a declaration, from a header's text and the declaration's place.
 *
 * libclang's own answer gives some members their neighbour's comment, loses one that stands before
 * an #if, and has none for macros. So one scan lists a file's doc comments, as leading or trailing.
 * A declaration takes the trailing comment that directly follows it. Failing that, it takes the
 * nearest leading comment above it, unless something else was declared in between:
 *
 *     /// Frees it.            the doc of both forms, since each branch of an #if starts afresh
 *     #if NEW
 *     int release(long);
 *     #else
 *     int release(int);
 *     #endif
 *     int other(void);         no doc: `release` has used the comment up
 */
#pragma once

#include "base/arena.h"

typedef struct {
    size_t start, end;
} Span;

/* With its delimiters; several that follow each other are one. Empty if there is none. */
typedef struct {
    const char *text;
    size_t length;
} Comment;

typedef LIST(Span) SpanList;

typedef struct {
    const char *text;
    size_t length;
    SpanList leading, trailing;
} Comments;

/* `text` must be terminated, and outlive the result. */
Comments comments_find(Arena *arena, const char *text, size_t length);

Comment comment_of(const Comments *comments, Span declaration);
