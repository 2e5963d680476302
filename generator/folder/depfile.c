#include "folder/depfile.h"

#include "base/buffer.h"
#include "base/map.h"
#include "folder/disk.h"
#include "folder/manifest.h"

#include <unistd.h>

static void put_path(Buffer *out, const char *path) {
    for (; *path; path++) {
        put(out, *path == '$' ? "$" : strchr(" #:", *path) ? "\\" : "");
        put_char(out, *path);
    }
}

static TextFile rule_text(Arena *arena, const char *folder, const StringList *sources) {
    Buffer rule = {0};
    put_path(&rule, arena_format(arena, "%s/" MANIFEST_NAME, folder));
    put(&rule, ":");
    Map seen = {0};
    for (size_t i = 0; i < sources->count; i++) {
        /* Absolute, since the build tool may not run where cudesc did. */
        const char *source = absolute_path(arena, sources->items[i]);
        if (!map_get(&seen, source)) {
            map_put(arena, &seen, source, source);
            put(&rule, " \\\n  ");
            put_path(&rule, source);
        }
    }
    put(&rule, "\n");
    size_t length = rule.length;
    return (TextFile){.text = buffer_finish(&rule, arena), .length = length};
}

bool depfile_write(Arena *arena, const char *path, const char *folder, const StringList *sources,
                   Error *error) {
    TextFile rule = rule_text(arena, folder, sources);
    if (file_state(path, &rule) == FILE_SAME) {
        return true;
    }
    if (access(path, F_OK) == 0 && !is_file(path)) { /* such as /dev/stdout: not to be replaced */
        return file_write(path, path, &rule, error);
    }
    if (is_source(path, sources)) {
        return FAIL(error, "--depfile %s would replace an input", path);
    }
    const char *staged = arena_format(arena, "%s.%ld", path, (long)getpid());
    bool ok = make_parents(arena, path, error) && file_write(staged, path, &rule, error) &&
              file_move(staged, path, error);
    unlink(staged);
    return ok;
}
