/* From headers to a model. This folder is the only one that knows libclang. */
#pragma once

#include "model/model.h"

typedef struct {
    StringList apis;         /* only these and the user's headers draw warnings */
    StringList headers;      /* the toolkit's, as #include writes them */
    StringList user_headers; /* paths */
    StringList toolkit_dirs, include_dirs, defines;
    const char *target; /* NULL for this machine */
    bool docs;
} ParseRequest;

/* A finished model of all that the headers declare, or NULL. Adds each file read to `sources`. */
Model *parse_headers(Arena *arena, const ParseRequest *request, StringList *sources, Error *error);

const char *libclang_version(Arena *arena);
