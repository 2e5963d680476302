/* Reads an enum's value from text. Written by cudesc: do not edit. */
#include "cudesc_internal.h"

#include <errno.h>
#include <stdlib.h>

/* Each function here returns the text after what it read, or NULL. */

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t");
}

/* Decimal within the range that is printed, or any 64 bits in hex. */
static const char *parse_number(const cudesc_enum *enumeration, const char *text, uint64_t *bits) {
    const char *digits = text + (*text == '-' && !is_unsigned_64(enumeration));
    if (*digits < '0' || *digits > '9') {
        return NULL;
    }
    bool is_hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    int callers_errno = errno;
    char *end = NULL;
    errno = 0;
    *bits = is_hex || is_unsigned_64(enumeration) ? strtoull(text, &end, is_hex ? 16 : 10)
                                                  : (uint64_t)strtoll(text, &end, 10);
    bool fits = errno == 0;
    errno = callers_errno;
    return fits ? end : NULL;
}

static bool is_word(const char *name, const char *text, size_t length) {
    return strncmp(name, text, length) == 0 && name[length] == '\0';
}

static const char *parse_part(const cudesc_enum *enumeration, const char *text, uint64_t *bits) {
    size_t length = strcspn(text, "(| \t");
    if (text[length] == '(' && is_word(enumeration->name, text, length)) {
        const char *end = parse_number(enumeration, text + length + 1, bits);
        return end && *end == ')' ? end + 1 : NULL;
    }
    for (size_t i = 0; i < enumeration->value_count; i++) {
        if (is_word(enumeration->values[i].name, text, length)) {
            *bits = (uint64_t)enumeration->values[i].value;
            return text + length;
        }
    }
    return parse_number(enumeration, text, bits);
}

bool cudesc_enum_parse(const cudesc_enum *enumeration, const char *text, int64_t *value) {
    uint64_t all = 0;
    while (enumeration && text) {
        uint64_t bits = 0;
        text = parse_part(enumeration, skip_spaces(text), &bits);
        if (!text) {
            return false;
        }
        all |= bits;
        text = skip_spaces(text);
        if (*text == '\0') {
            if (value) {
                *value = (int64_t)all;
            }
            return true;
        }
        text = *text == '|' && enumeration->is_flags ? text + 1 : NULL;
    }
    return false;
}
