/* Finds names that were not given exactly. */
#pragma once

#include "lookup/index.h"

/* The few names that are most like this one, best first. */
StringList find_similar(Arena *arena, const StringList *names, const char *name);

/* The few entries whose names and docs best fit the words, best first. */
EntryList find_by_words(Arena *arena, const EntryList *entries, const char *text);
