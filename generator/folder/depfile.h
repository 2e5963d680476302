/* A rule in Make's syntax, which Ninja and CMake read too: the folder's manifest depends on
 * the sources. */
#pragma once

#include "folder/transaction.h"

typedef struct {
    const char *path; /* NULL for none */
    bool phony;       /* adds an empty rule for each source, so that Make goes on if one is gone */
} Depfile;

bool depfile_add(Transaction *transaction, const Depfile *depfile, const char *folder,
                 const StringList *sources, Error *error);
