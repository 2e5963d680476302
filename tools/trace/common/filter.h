/* Choosing calls by API and by name. */
#pragma once

#include "common/protocol.h"

/* Whether one of the globs, each followed by a comma, matches a callback's name with or without
 * its suffixes: "cudaMemcpy_ptds_v7000" is also "cudaMemcpy_ptds" and "cudaMemcpy". */
bool globs_match_callback(const char *globs, const char *name);

bool filter_wants(const Filter *filter, int domain, const char *name);

/* Whether CUPTI's `name` for a callback is of the same family as the described one. */
bool same_function(const char *described, const char *name);
