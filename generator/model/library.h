/* What an output must know to load or link the library behind an API. */
#pragma once

#include "base/text.h"
#include "model/target.h"

typedef struct {
    const char *api;
    const char *link;   /* as in -l */
    const char *guard;  /* a macro that its headers define, in every release */
    const char *define; /* a macro without which its headers declare no symbols; mostly NULL */
    /* What must be included before its headers. The first is another project's, such as GL/gl.h,
     * which a machine may lack; templates/stand-ins/ has a stand-in for it. Mostly empty. */
    StringList included_first;
    StringList headers; /* those of the model's headers that are this API's */
    /* What to hand to dlopen or LoadLibrary, best first. Another major release's library is never
     * among them, since its ABI differs. May be empty. */
    StringList files[SYSTEM_COUNT];
} Library;

typedef LIST(Library) LibraryList;

/* The release of a library that has numbers of its own: {"cudnn", "8.9"}. */
typedef struct {
    const char *api, *version;
} LibraryVersion;

typedef LIST(LibraryVersion) LibraryVersionList;

/* NULL if the list lacks it. */
const char *library_version(const LibraryVersionList *versions, const char *api);

/* NULL for USER_API, for NULL, and for an API that this cudesc does not know. */
const Library *library_find(const LibraryList *libraries, const char *api);
