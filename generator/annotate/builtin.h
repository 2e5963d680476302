/* The annotation files in data/, which has a folder for each API. */
#pragma once

#include "annotate/syntax.h"

typedef struct {
    const char *path;
    const SectionList *sections;
} BuiltinFile;

typedef LIST(BuiltinFile) BuiltinFiles;

/* Lists the files of the APIs that the model has declarations of, in the order of their paths.
 * A file is parsed when it is first needed, and kept for later models. Any thread may call this. */
bool builtin_files_for(Arena *arena, const Model *model, BuiltinFiles *files, Error *error);
