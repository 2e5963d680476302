/* Runs the probes in a child process, the worker, while the parent watches. If the worker crashes
 * or hangs, a new one goes on from that probe, so the other results are not lost. */
#pragma once

#include "libraries.h"

/* Gives every item an outcome, within `seconds`. The caller never loads CUDA. */
void run_checklist(Checklist *checklist, double seconds, Machine *machine);
