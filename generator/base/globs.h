/* Matches many names against many globs, and remembers which globs found something. A plain name
 * among the globs is looked up in a table, so thousands of those cost no more than one. */
#pragma once

#include "base/map.h"
#include "base/text.h"

typedef struct {
    const char *text;
    size_t plain_length; /* before its first special character */
    bool has_matched;
} Glob;

typedef struct {
    LIST(Glob *) all;
    LIST(Glob *) patterns;
    Map plain;
} GlobSet;

GlobSet glob_set(Arena *arena, const StringList *texts);
bool glob_set_match(GlobSet *set, const char *name);
StringList glob_set_unmatched(Arena *arena, const GlobSet *set);
