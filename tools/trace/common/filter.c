#include "common/filter.h"

#include "common/described.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

enum { NAME_LIMIT = 256 };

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
    for (const CallbackNames *names = described_names; *globs && names->callback; names++) {
        if (strcmp(names->callback, name) == 0) {
            return globs_match(globs, name) || globs_match(globs, names->symbol) ||
                   globs_match(globs, names->versioned) || globs_match(globs, names->family);
        }
    }
    return globs_match(globs, name);
}

bool filter_wants(const Filter *filter, int domain, const char *name) {
    return (!filter->domain || filter->domain == domain) &&
           (!filter->only[0] || globs_match_callback(filter->only, name)) &&
           !globs_match_callback(filter->skip, name);
}

bool same_function(const char *described, const char *name) {
    const CallbackNames *names = described_names;
    while (names->callback && strcmp(names->callback, described) != 0) {
        names++;
    }
    size_t length = names->callback ? strlen(names->family) : 0;
    return length > 0 && strncmp(name, names->family, length) == 0 &&
           (name[length] == '\0' || name[length] == '_');
}
