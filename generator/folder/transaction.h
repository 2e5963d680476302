/* Changes several files, either all of them or none.
 *
 * Each new file is first written under a temporary name. Committing renames them into place in
 * order, and keeps each old file under a second name. If a step fails, as when a folder turns out
 * to be read-only, the steps before it are undone by renaming the old files back. */
#pragma once

#include "base/file.h"
#include "base/text.h"

typedef struct {
    const char *path;
    const char *staged; /* the new file; NULL if the step removes `path` */
    const char *backup; /* where the old file is kept */
    bool existed;
} Step;

/* Start with only `arena` set. */
typedef struct {
    Arena *arena;
    LIST(Step) steps;
    StringList made_folders;
} Transaction;

/* Makes the folders above `path`. Those that are still empty at the end are removed again. */
bool transaction_make_parents(Transaction *transaction, const char *path, Error *error);

/* Adds a step that gives `path` this content, or with NULL removes it. The temporary files go into
 * the folder `staging`. They go beside `path` if that is NULL, or on another file system. */
bool transaction_add(Transaction *transaction, const char *path, const TextFile *content,
                     const char *staging, Error *error);

bool transaction_commit(Transaction *transaction, Error *error);

/* Removes the temporary files, whether it was committed or not. */
void transaction_end(Transaction *transaction);
