/* Runs probes in a child process, so that a crash or a hang costs one of them. */
#pragma once

#include "libraries.h"

/* Gives every item an outcome, within `seconds`. The caller never loads CUDA. */
void run_plan(Plan *plan, double seconds, Machine *machine);
