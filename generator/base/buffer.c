#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 128 };

void buffer_reserve(Buffer *buffer, size_t extra) {
    size_t needed = buffer->length + extra + 1;
    if (needed > buffer->capacity) {
        buffer->capacity = needed * 2 > FIRST_CAPACITY ? needed * 2 : FIRST_CAPACITY;
        buffer->data = allocated(realloc(buffer->data, buffer->capacity));
    }
}

void vputf(Buffer *out, const char *format, va_list given) {
    for (size_t length = 0;;) {
        buffer_reserve(out, length);
        size_t room = out->capacity - out->length;
        va_list arguments;
        va_copy(arguments, given);
        length = (size_t)vsnprintf(out->data + out->length, room, format, arguments);
        va_end(arguments);
        if (length < room) {
            out->length += length;
            return;
        }
    }
}

void putf(Buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vputf(out, format, arguments);
    va_end(arguments);
}

char *arena_format(Arena *arena, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    vputf(&text, format, arguments);
    va_end(arguments);
    return buffer_finish(&text, arena);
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
