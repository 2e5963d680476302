/* Tells which lines the preprocessor drops under a given release.
 *
 * Programs guard old calls with `#if CUDART_VERSION < 13000`, and those are no use of 13.0. Most
 * other conditions depend on build flags that cannot be seen. So a condition is true, false or
 * unknown, and only lines under a false one are dropped: `defined(USE_CUDA) && CUDA_VERSION <
 * 13000` is unknown for 12.9, and false for 13.0. */
#pragma once

#include "model/model.h"
#include "program/program.h"

typedef struct Number Number;

typedef struct {
    const Program *program;
    const Model *model;     /* its constants are the macros that are known */
    Number **branch_values; /* of each branch's own condition, once it is asked for */
    Map macro_values;
    int depth;
} Conditions;

Conditions conditions_new(const Program *program, const Model *model);

/* Whether its lines are compiled, or may be. NULL stands for the top of a file. */
bool may_be_compiled(Conditions *conditions, const Branch *branch);

/* Whether the program defines that macro under a test of the release that this one passes. */
bool is_defined_for_release(Conditions *conditions, const char *name);
