/* Which release a call of the CUDA runtime comes from.
 *
 * A process can hold several runtimes, since libraries link their own. Each is found by an address
 * inside it, and asked for its release once. One that is linked statically and stripped cannot be
 * asked, and may be of any release. */
#pragma once

#include "inject/candidates.h"
#include "inject/profiler.h"

void runtimes_start(const Cupti *loaded);

/* CUPTI passes a function's name as a string in the calling runtime's own memory, so `function`
 * tells which that is. Sends a notice if the tables lack its release. */
Candidates runtime_candidates(const char *function);
