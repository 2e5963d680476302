/* Cleans headers' comments on another thread, while libclang parses on one core. */
#pragma once

#include "base/map.h"
#include "docs/comments.h"

#include <pthread.h>

/* Zero is an empty cache. */
typedef struct {
    Arena arena;
    LIST(Comment) headers;
    Map docs; /* by the comment's text */
    pthread_t thread;
    bool is_filling;
} DocCache;

/* Copies a header's text. Add them all, then start. */
void doc_cache_add(DocCache *cache, const char *text, size_t length);
void doc_cache_start(DocCache *cache);

/* The same as doc_clean, for any comment. */
const char *doc_cache_get(DocCache *cache, Arena *arena, Comment comment);
void doc_cache_free(DocCache *cache);
