/* Whether a call comes from the CUDA release that the descriptors describe.
 *
 * A process can hold several runtimes, since libraries link their own, so each is asked for its
 * release. Driver calls, and runtimes that cannot be asked, go by the release of the process: that
 * of a runtime that matches, else of the first that answered, else of CUPTI.
 *
 * A runtime makes driver calls before it can be asked. For those, CUPTI's major release is enough:
 * one driver serves all the minor ones with the same layouts. */
#pragma once

#include "inject/profiler.h"

void release_start(const Cupti *cupti);

/* Sends a notice the first time that the answer is no. */
bool release_matches(int domain, const CallData *call);
