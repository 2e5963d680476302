#include "common/filter.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

enum { NAME_LIMIT = 256 };

/* Cuts off a final _v<digits>, _ptsz or _ptds; false if there is none. */
static bool cut_suffix(char *name) {
    char *suffix = strrchr(name, '_');
    if (!suffix) {
        return false;
    }
    bool is_version =
        suffix[1] == 'v' && suffix[2] && !suffix[2 + strspn(suffix + 2, "0123456789")];
    if (!is_version && strcmp(suffix, "_ptsz") != 0 && strcmp(suffix, "_ptds") != 0) {
        return false;
    }
    *suffix = '\0';
    return true;
}

static bool globs_match(const char *globs, const char *name) {
    for (const char *end; (end = strchr(globs, ',')); globs = end + 1) {
        char glob[NAME_LIMIT];
        snprintf(glob, sizeof glob, "%.*s", (int)(end - globs), globs);
        if (fnmatch(glob, name, 0) == 0) {
            return true;
        }
    }
    return false;
}

bool globs_match_callback(const char *globs, const char *name) {
    char shorter[NAME_LIMIT];
    snprintf(shorter, sizeof shorter, "%s", name);
    do {
        if (globs_match(globs, shorter)) {
            return true;
        }
    } while (cut_suffix(shorter));
    return false;
}

bool filter_wants(const Filter *filter, int domain, const char *name) {
    return (!filter->domain || filter->domain == domain) &&
           (!filter->only[0] || globs_match_callback(filter->only, name)) &&
           !globs_match_callback(filter->skip, name);
}

static void copy_stem(char stem[NAME_LIMIT], const char *name) {
    snprintf(stem, NAME_LIMIT, "%s", name);
    while (cut_suffix(stem)) {
    }
}

bool same_function(const char *a, const char *b) {
    char stem_a[NAME_LIMIT];
    char stem_b[NAME_LIMIT];
    copy_stem(stem_a, a);
    copy_stem(stem_b, b);
    return strcmp(stem_a, stem_b) == 0;
}
