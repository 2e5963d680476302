#include "common/filter.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

enum { NAME_LIMIT = 256 };

static bool globs_match_name(const char *globs, const char *name) {
    for (const char *end; (end = strchr(globs, ',')); globs = end + 1) {
        char glob[NAME_LIMIT];
        snprintf(glob, sizeof glob, "%.*s", (int)(end - globs), globs);
        if (fnmatch(glob, name, 0) == 0) {
            return true;
        }
    }
    return false;
}

/* The family of a function that the tables lack is taken to end at its first underscore. */
bool globs_match(const char *globs, const Description *description) {
    char name[NAME_LIMIT];
    snprintf(name, sizeof name, "%s", description->full_name);
    size_t shortest = description->family ? strlen(description->family) : strcspn(name, "_");
    for (char *end = strchr(name, '\0'); end && end >= name + shortest; end = strrchr(name, '_')) {
        *end = '\0';
        if (globs_match_name(globs, name)) {
            return true;
        }
    }
    return description->function && globs_match_name(globs, description->function->name);
}

bool filter_wants(const Filter *filter, const Description *description) {
    return (!filter->only[0] || globs_match(filter->only, description)) &&
           (!filter->skip[0] || !globs_match(filter->skip, description));
}
