/* Finding a CUDA toolkit, and the table of the APIs that one can hold. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *root;
    StringList include_dirs;
} Toolkit;

/* Looks in `folder`, or if that is NULL in the environment and the usual places. `target` is a
 * triple, or NULL for this machine. */
bool toolkit_find(Arena *arena, const char *folder, const char *target, Toolkit *toolkit,
                  Error *error);

/* Fails on a name that is neither an API nor "all". */
bool apis_check(const StringList *requested, Error *error);

/* The requested APIs in the table's order, and their headers as #include writes them. Fails,
 * naming the missing package, if the toolkit lacks one of them or something that it needs. */
bool toolkit_choose_apis(Arena *arena, const Toolkit *toolkit, const StringList *requested,
                         StringList *apis, StringList *headers, Error *error);

/* The API that declares what is in a header, given as #include writes it; NULL if none. */
const char *api_of_header(const char *header);
