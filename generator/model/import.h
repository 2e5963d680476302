/* Adds to a model the functions that another reading of the same headers found. */
#pragma once

#include "model/model.h"

/* Adds each function of `other` whose symbol `model` lacks, with the types that only those need,
 * and marks them all as `declared_for`. Both must share an arena, and `other` is used up.
 *
 * No name in `model` changes its meaning. A function is named as its symbol, or with _v1 after that
 * where another function has the name: cuMemAlloc_v1 links cuMemAlloc. */
void model_import_functions(Model *model, Model *other, DeclaredFor declared_for);
