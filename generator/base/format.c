/* Outputs are made of some 100,000 small formats, and printf's set-up for each was an eighth of a
 * whole run. So strings and decimals are printed here, and only the rest goes to the library. */
#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

static void put_decimal(Buffer *out, unsigned long long value) {
    char digits[sizeof "18446744073709551615"];
    char *start = digits + sizeof digits;
    do {
        *--start = (char)('0' + value % 10);
        value /= 10;
    } while (value);
    put_n(out, start, (size_t)(digits + sizeof digits - start));
}

static void put_signed(Buffer *out, long long value) {
    put(out, value < 0 ? "-" : "");
    put_decimal(out, value < 0 ? -(unsigned long long)value : (unsigned long long)value);
}

/* Prints the conversion that `at` starts after its %, and gives its length; zero if it is a rarer
 * one. */
static size_t put_conversion(Buffer *out, const char *at, va_list *arguments) {
    if (at[0] == 's') {
        put(out, va_arg(*arguments, const char *));
    } else if (at[0] == 'd') {
        put_signed(out, va_arg(*arguments, int));
    } else if (at[0] == 'u') {
        put_decimal(out, va_arg(*arguments, unsigned));
    } else if (at[0] == 'l' && at[1] == 'd') {
        put_signed(out, va_arg(*arguments, long));
    } else if ((at[0] == 'l' || at[0] == 'z') && at[1] == 'u') {
        put_decimal(out, va_arg(*arguments, unsigned long));
    } else {
        return 0;
    }
    return at[0] == 'l' || at[0] == 'z' ? 2 : 1;
}

void vputf(Buffer *out, const char *format, va_list given) {
    va_list arguments;
    va_copy(arguments, given);
    for (size_t length = 1; length && *format;) {
        const char *percent = strchrnul(format, '%');
        put_n(out, format, (size_t)(percent - format));
        length = *percent ? put_conversion(out, percent + 1, &arguments) : 0;
        format = percent + (length ? length + 1 : 0);
    }
    if (*format) {
        char *rest = NULL;
        int length = vasprintf(&rest, format, arguments);
        put_n(out, allocated(length < 0 ? NULL : rest), (size_t)length);
        free(rest);
    }
    va_end(arguments);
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
