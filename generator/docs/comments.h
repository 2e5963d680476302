/* Finds the doc comment of a declaration, from a header's text and the declaration's place. */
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
