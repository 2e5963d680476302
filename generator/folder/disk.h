/* The file operations that writing a folder is made of. Each error names the path and the cause. */
#pragma once

#include "base/file.h"
#include "base/text.h"

typedef enum { FILE_MISSING, FILE_DIFFERS, FILE_SAME } FileState;

FileState file_state(const char *path, const TextFile *wanted);

/* An error names `shown` in place of `path`, which may be a temporary file. */
bool file_write(const char *path, const char *shown, const TextFile *content, Error *error);

/* Whether `path` is the same file as one of this run's inputs, under any name. */
bool is_source(const char *path, const StringList *sources);
