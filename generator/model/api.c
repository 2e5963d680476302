#include "model/api.h"

#include "base/buffer.h"

#include <fnmatch.h>
#include <stdlib.h>

const Api *api_find(const char *name) {
    for (size_t i = 0; i < api_count; i++) {
        if (text_equal(api_table[i].name, name)) {
            return &api_table[i];
        }
    }
    return NULL;
}

static bool fail_on_unknown(const char *name, Error *error) {
    Buffer names = {0};
    for (size_t i = 0; i < api_count; i++) {
        putf(&names, "%s, ", api_table[i].name);
    }
    error_set(error, "unknown API '%s'; --api takes %sor all", name, buffer_text(&names));
    buffer_free(&names);
    return false;
}

/* cupti.h includes OpenGL's by itself, if OpenGL's header came before it. */
bool api_has_callback_structs(const Api *api) {
    return api->callback_header || text_equal(api->included_first[0], "GL/gl.h");
}

bool apis_check(const StringList *requested, Error *error) {
    for (size_t i = 0; i < requested->count; i++) {
        if (!api_find(requested->items[i]) && !text_equal(requested->items[i], "all")) {
            return fail_on_unknown(requested->items[i], error);
        }
    }
    return true;
}

static bool lists_header(const Api *api, const char *header) {
    for (const char *const *own = api->headers; *own; own++) {
        if (text_equal(*own, header)) {
            return true;
        }
    }
    return false;
}

static bool owns_header(const Api *api, const char *header) {
    for (const char *const *glob = api->owns; *glob; glob++) {
        if (fnmatch(*glob, header, FNM_PATHNAME) == 0) {
            return true;
        }
    }
    return false;
}

const char *api_of_header(const char *header) {
    const char *owner = NULL;
    for (size_t i = 0; i < api_count; i++) {
        if (lists_header(&api_table[i], header) ||
            text_equal(api_table[i].callback_header, header)) {
            return api_table[i].name;
        }
        if (owns_header(&api_table[i], header)) {
            owner = api_table[i].name;
        }
    }
    return owner;
}

bool api_headers_list(const StringList *apis, const char *header) {
    const Api *api = api_find(api_of_header(header));
    return api && strings_contain(apis, api->name) &&
           (!text_equal(api->callback_header, header) || strings_contain(apis, CALLBACK_API));
}

static const char *filled_in(Arena *arena, const char *pattern, long number) {
    const char *field = strchr(pattern, '{');
    return arena_format(arena, "%.*s%ld%s", (int)(field - pattern), pattern, number,
                        strchr(field, '}') + 1);
}

static StringList file_names(Arena *arena, const char *pattern, long major, long minor) {
    enum { LAST_UPDATE = 2 };
    StringList names = {0};
    if (strstr(pattern, "{update}")) {
        for (long update = LAST_UPDATE; update >= 0; update--) {
            LIST_PUSH(arena, &names, filled_in(arena, pattern, update));
        }
    } else if (strchr(pattern, '{')) {
        LIST_PUSH(arena, &names,
                  filled_in(arena, pattern, strstr(pattern, "{major}") ? major : minor));
    } else {
        LIST_PUSH(arena, &names, pattern);
    }
    return names;
}

StringList api_library_files(Arena *arena, const Api *api, const char *release, System system) {
    release = release ? release : api->usual_release;
    char *dot = NULL;
    long major = release ? strtol(release, &dot, 10) : 0;
    long minor = dot && *dot ? strtol(dot + 1, NULL, 10) : 0;
    const char *pattern = NULL;
    for (const LibraryFile *file = api->files; file->since; file++) {
        long since_major = file->since / 100;
        if (!release || since_major < major ||
            (since_major == major && file->since % 100 <= minor)) {
            pattern = system == SYSTEM_WINDOWS ? file->on_windows : file->on_linux;
        }
    }
    if (pattern && !release && strchr(pattern, '{')) {
        pattern = system == SYSTEM_LINUX ? arena_format(arena, "lib%s.so", api->link) : NULL;
    }
    return pattern ? file_names(arena, pattern, major, minor) : (StringList){0};
}
