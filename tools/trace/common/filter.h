/* Choosing calls by name. */
#pragma once

#include "common/description.h"

/* Whether one of the globs, each followed by a comma, matches a function's full name, its family,
 * or anything between: "cudaMemcpy_ptds_v7000" is also "cudaMemcpy_ptds" and "cudaMemcpy". */
bool globs_match(const char *globs, const Description *description);

bool filter_wants(const Filter *filter, const Description *description);
