#include "launcher/text.h"

#include "common/protocol.h"
#include "cudesc.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void text_grow(Text *text, size_t size) {
    text->capacity = 2 * (text->length + size) + 256;
    text->data = allocated(realloc(text->data, text->capacity));
}

/* Several of these go into each line of JSON, and printf would not keep up with the program. */
void add_number(Text *text, uint64_t number) {
    enum { ROOM = 24 };
    text->length += cudesc_format_enum(text_reserve(text, ROOM), ROOM, NULL, (int64_t)number);
}

static char *format_list(const char *format, va_list arguments) {
    char *string;
    return allocated(vasprintf(&string, format, arguments) < 0 ? NULL : string);
}

void add_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = format_list(format, arguments);
    va_end(arguments);
    add(text, string);
    free(string);
}

void add_escaped(Text *text, const char *string, size_t length) {
    size_t added = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = string[i];
        if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\') {
            add_bytes(text, string + added, i - added);
            add_format(text, "\\u%04x", byte);
            added = i + 1;
        }
    }
    add_bytes(text, string + added, length - added);
}

void add_quoted(Text *text, const char *string, size_t length) {
    add(text, "\"");
    add_escaped(text, string, length);
    add(text, "\"");
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *line = format_list(format, arguments);
    va_end(arguments);
    fprintf(stderr, NOTICE_PREFIX "%s\n", line);
    free(line);
}

void *allocated(void *memory) {
    if (!memory) {
        fputs(NOTICE_PREFIX "out of memory\n", stderr);
        abort();
    }
    return memory;
}
