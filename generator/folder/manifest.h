/* The list, kept in an output folder, of the files that cudesc wrote there. */
#pragma once

#include "base/file.h"
#include "base/text.h"

#define MANIFEST_NAME ".cudesc-manifest"

/* A folder with no manifest has an empty one. */
bool manifest_read(Arena *arena, const char *folder, StringList *paths, Error *error);

TextFile manifest_text(Arena *arena, const StringList *paths);
