#include "model/form.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>

/* The length of `name` without a final _v<digits>. */
static size_t unversioned_length(const char *name) {
    size_t length = strlen(name);
    size_t digits = length;
    while (digits > 0 && isdigit((unsigned char)name[digits - 1])) {
        digits--;
    }
    bool has_suffix = digits < length && digits > 2 && starts_with(name + digits - 2, "_v");
    return has_suffix ? digits - 2 : length;
}

bool has_version_suffix(const char *name) {
    return name[unversioned_length(name)] != '\0';
}

Form form_of(Arena *arena, const char *symbol) {
    Form form = {.versioned = symbol};
    if (ends_with(symbol, "_ptsz") || ends_with(symbol, "_ptds")) {
        form.per_thread = true;
        form.versioned = arena_copy_n(arena, symbol, strlen(symbol) - strlen("_ptsz"));
    }
    form.family = form.versioned;
    size_t length = unversioned_length(form.versioned);
    if (form.versioned[length]) {
        form.family = arena_copy_n(arena, form.versioned, length);
        form.version = (unsigned)strtoul(form.versioned + length + strlen("_v"), NULL, 10);
    }
    return form;
}

const char *without_release_suffix(Arena *arena, const char *callback_name) {
    size_t length = unversioned_length(callback_name);
    bool has_release = strlen(callback_name + length) >= strlen("_v3020");
    return has_release ? arena_copy_n(arena, callback_name, length) : callback_name;
}
