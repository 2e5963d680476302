/* The table of the APIs that a toolkit can hold. Adding a library is adding a row to api.c.
 * Outputs read what the model draws from it: its `libraries`. */
#pragma once

#include "base/text.h"
#include "model/target.h"

enum { API_LIST_SIZE = 10 };

/* A shared library's file names, from one major CUDA release until the next entry's. In them,
 * {major} and {minor} stand for the release. */
typedef struct {
    int since;
    const char *on_linux;
    const char *on_windows; /* NULL if there is none, or its name does not follow the release */
} LibraryFile;

/* Each list ends at its first empty entry. */
typedef struct {
    const char *name; /* in --api */
    /* What is parsed. A toolkit has the API if it has the first; the rest are taken if there. */
    const char *headers[API_LIST_SIZE];
    const char *owns[API_LIST_SIZE];  /* globs of further files that declare this API */
    const char *needs[API_LIST_SIZE]; /* headers from other packages that its own include */
    const char *guard;                /* a macro that its headers define, in every release */
    const char *package;              /* NVIDIA's wheel */
    const char *link;                 /* as in -l */
    LibraryFile files[API_LIST_SIZE];
} Api;

extern const Api api_table[];
extern const size_t api_count;

/* NULL if there is no such API, as for USER_API or NULL. */
const Api *api_find(const char *name);

/* Fails on a name that is neither an API nor "all". */
bool apis_check(const StringList *requested, Error *error);

/* The API that declares what is in a header, given as #include writes it; NULL if none. */
const char *api_of_header(const char *header);

/* A Library's `files`, for a release such as "13.0". With a NULL release, the newest rules apply as
 * far as they can. */
StringList api_library_files(Arena *arena, const Api *api, const char *release, System system);
