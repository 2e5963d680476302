/* Target triples in Rust's terms. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *cfg;
    const char *name;  /* "linux", "aarch64_linux_and_x86_64_windows" */
    const char *words; /* "`linux`" */
} TargetNames;

/* Says no more than it takes to tell `chosen` from the rest of `all`. With all of them chosen, it
 * says everything, to tell them from any other target. */
TargetNames name_targets(Arena *arena, const StringList *chosen, const StringList *all);
