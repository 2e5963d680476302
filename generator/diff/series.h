/* Many models, of which any two are to be compared. Each diff is that of diff_models, with less
 * work: most declarations are the same in both, and a series knows beforehand which those are. */
#pragma once

#include "diff/diff.h"

typedef struct Series Series;

/* At most EDITION_LIMIT models, of which any may be NULL. */
Series *series_new(Arena *arena, const Model *const *models, size_t count);

/* Compares the models in those two places. The diff is in `arena`. */
Diff series_diff(const Series *series, Arena *arena, size_t old, size_t new);
