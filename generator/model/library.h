/* What an output must know to load or link the library behind an API. */
#pragma once

#include "base/text.h"
#include "model/target.h"

typedef struct {
    const char *api;
    const char *link;   /* as in -l */
    const char *guard;  /* a macro that its headers define, in every release */
    StringList headers; /* those of the model's headers that are this API's */
    /* What to hand to dlopen or LoadLibrary, best first. Another major release's library is never
     * among them, since its ABI differs. May be empty. */
    StringList files[SYSTEM_COUNT];
} Library;

typedef LIST(Library) LibraryList;

/* NULL for USER_API, for NULL, and for an API that this cudesc does not know. */
const Library *library_find(const LibraryList *libraries, const char *api);
