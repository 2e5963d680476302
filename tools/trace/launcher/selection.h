/* The options that choose calls: --api, --only and --skip. Each takes a list with commas, and ends
 * the program if that is wrong. */
#pragma once

#include "launcher/options.h"

void select_apis(Options *options, const char *names);
void select_globs(char *list, size_t capacity, const char *globs);

/* After the last option: fills in the default APIs, and warns of each glob that matches nothing. */
void selection_finish(Options *options);
