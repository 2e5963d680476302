#include "folder/manifest.h"

static const char HEADING[] =
    "# The files that cudesc wrote here. It may replace or remove them.\n";

/* Listed files get removed, so a line such as ../main.c in an edited manifest is ignored. */
static bool stays_inside(const char *path) {
    return is_identifier_char(*path) && !strstr(path, "..");
}

bool manifest_read(Arena *arena, const char *folder, StringList *paths, Error *error) {
    const char *path = arena_format(arena, "%s/" MANIFEST_NAME, folder);
    TextFile file = {.text = ""};
    if (is_file(path) && !file_read(arena, path, &file, error)) {
        return false;
    }
    for (const char *line = file.text; *line; line += strspn(line, "\r\n")) {
        const char *listed = arena_copy_n(arena, line, strcspn(line, "\r\n"));
        if (stays_inside(listed)) {
            LIST_PUSH(arena, paths, listed);
        }
        line += strlen(listed);
    }
    return true;
}

TextFile manifest_text(Arena *arena, const StringList *paths) {
    const char *text = arena_format(arena, "%s%s\n", HEADING, strings_join(arena, paths, "\n"));
    return (TextFile){.path = MANIFEST_NAME, .text = text, .length = strlen(text)};
}
