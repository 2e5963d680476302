#include "base/buffer.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 128 };

void buffer_reserve(Buffer *buffer, size_t extra) {
    size_t needed = buffer->length + extra + 1;
    if (needed > buffer->capacity) {
        buffer->capacity = needed * 2 > FIRST_CAPACITY ? needed * 2 : FIRST_CAPACITY;
        buffer->data = allocated(realloc(buffer->data, buffer->capacity));
    }
}

const char *buffer_text(Buffer *buffer) {
    buffer_reserve(buffer, 0);
    buffer->data[buffer->length] = '\0';
    return buffer->data;
}

char *buffer_finish(Buffer *buffer, Arena *arena) {
    char *text = arena_copy_n(arena, buffer->data, buffer->length);
    buffer_free(buffer);
    return text;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
