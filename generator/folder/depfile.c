#include "folder/depfile.h"

#include "base/buffer.h"
#include "base/map.h"
#include "folder/disk.h"
#include "folder/manifest.h"

#include <unistd.h>

/* Make takes these characters for syntax. In a target, % would make the rule a pattern. */
#define SPECIAL " #:"
#define SPECIAL_IN_TARGET SPECIAL "%"

static void put_path(Buffer *out, const char *path, const char *special) {
    for (; *path; path++) {
        put(out, *path == '$' ? "$" : strchr(special, *path) ? "\\" : "");
        put_char(out, *path);
    }
}

/* Absolute, since the build tool may not run where cudesc did. */
static StringList distinct_paths(Arena *arena, const StringList *sources) {
    StringList paths = {0};
    Map seen = {0};
    for (size_t i = 0; i < sources->count; i++) {
        const char *path = absolute_path(arena, sources->items[i]);
        if (!map_get(&seen, path)) {
            map_put(arena, &seen, path, path);
            LIST_PUSH(arena, &paths, path);
        }
    }
    return paths;
}

static TextFile rules_text(Arena *arena, const char *folder, const StringList *paths, bool phony) {
    Buffer rules = {0};
    put_path(&rules, arena_format(arena, "%s/" MANIFEST_NAME, folder), SPECIAL);
    put(&rules, ":");
    for (size_t i = 0; i < paths->count; i++) {
        put(&rules, " \\\n  ");
        put_path(&rules, paths->items[i], SPECIAL);
    }
    put(&rules, "\n");
    for (size_t i = 0; phony && i < paths->count; i++) {
        put_path(&rules, paths->items[i], SPECIAL_IN_TARGET);
        put(&rules, ":\n");
    }
    size_t length = rules.length;
    return (TextFile){.text = buffer_finish(&rules, arena), .length = length};
}

bool depfile_add(Transaction *transaction, const Depfile *depfile, const char *folder,
                 const StringList *sources, Error *error) {
    const char *path = depfile->path;
    StringList paths = distinct_paths(transaction->arena, sources);
    TextFile rules = rules_text(transaction->arena, folder, &paths, depfile->phony);
    if (file_state(path, &rules) == FILE_SAME) {
        return true;
    }
    if (access(path, F_OK) == 0 && !is_file(path)) { /* such as /dev/stdout: not to be replaced */
        return file_write(path, path, &rules, error);
    }
    if (is_source(path, sources)) {
        return FAIL(error, "--depfile %s would replace an input", path);
    }
    return transaction_add(transaction, path, &rules, NULL, error);
}
