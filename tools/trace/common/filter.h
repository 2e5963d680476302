/* Choosing calls by API and by name. */
#pragma once

#include "common/protocol.h"

/* Whether one of the globs, each followed by a comma, matches a callback's name with or without
 * its suffixes: "cudaMemcpy_ptds_v7000" is also "cudaMemcpy_ptds" and "cudaMemcpy". */
bool globs_match_callback(const char *globs, const char *name);

bool filter_wants(const Filter *filter, int domain, const char *name);

/* Whether two names of callbacks differ in their suffixes at most. */
bool same_function(const char *a, const char *b);
