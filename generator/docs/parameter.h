/* Finds what a function's docs say of one parameter. */
#pragma once

#include "model/model.h"

/* The parameter's own comment, or else its line under "Parameters:" in the function's. NULL if it
 * has neither, or if `function` is NULL. */
const char *parameter_doc(Arena *arena, const Function *function, const char *name);
