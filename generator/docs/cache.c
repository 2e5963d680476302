#include "docs/cache.h"

#include "docs/clean.h"

void doc_cache_add(DocCache *cache, const char *text, size_t length) {
    Comment header = {arena_copy_n(&cache->arena, text, length), length};
    LIST_PUSH(&cache->arena, &cache->headers, header);
}

static void clean_each(DocCache *cache, const char *text, const SpanList *spans) {
    for (size_t i = 0; i < spans->count; i++) {
        Span span = spans->items[i];
        Comment comment = {text + span.start, span.end - span.start};
        map_put_n(&cache->arena, &cache->docs, comment.text, comment.length,
                  doc_clean(&cache->arena, comment));
    }
}

static void *fill(void *data) {
    DocCache *cache = data;
    for (size_t i = 0; i < cache->headers.count; i++) {
        Comment header = cache->headers.items[i];
        Comments comments = comments_find(&cache->arena, header.text, header.length);
        clean_each(cache, header.text, &comments.leading);
        clean_each(cache, header.text, &comments.trailing);
    }
    return NULL;
}

void doc_cache_start(DocCache *cache) {
    cache->is_filling = pthread_create(&cache->thread, NULL, fill, cache) == 0;
}

static void wait_for(DocCache *cache) {
    if (cache->is_filling) {
        pthread_join(cache->thread, NULL);
        cache->is_filling = false;
    }
}

const char *doc_cache_get(DocCache *cache, Arena *arena, Comment comment) {
    wait_for(cache);
    const char *doc = comment.length ? map_get_n(&cache->docs, comment.text, comment.length) : NULL;
    return doc ? arena_copy(arena, doc) : doc_clean(arena, comment);
}

void doc_cache_free(DocCache *cache) {
    wait_for(cache);
    arena_free(&cache->arena);
    *cache = (DocCache){0};
}
