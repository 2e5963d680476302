/* A rule in Make's syntax, which Ninja and CMake read too: the folder's manifest depends on
 * the sources. */
#pragma once

#include "base/file.h"
#include "base/text.h"

bool depfile_write(Arena *arena, const char *path, const char *folder, const StringList *sources,
                   Error *error);
