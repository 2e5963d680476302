#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { USUAL_LINE = 255 };

void buffer_reserve(Buffer *buffer, size_t extra) {
    size_t needed = buffer->length + extra + 1;
    if (needed > buffer->capacity) {
        buffer->capacity = needed * 2;
        buffer->data = allocated(realloc(buffer->data, buffer->capacity));
    }
}

void putf(Buffer *out, const char *format, ...) {
    size_t length = USUAL_LINE;
    do {
        buffer_reserve(out, length);
        va_list arguments;
        va_start(arguments, format);
        length = (size_t)vsnprintf(out->data + out->length, out->capacity - out->length, format,
                                   arguments);
        va_end(arguments);
    } while (length >= out->capacity - out->length);
    out->length += length;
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
