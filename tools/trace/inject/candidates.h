/* The releases that a call may come from, and what can be decoded for all of them.
 *
 * Often the release is known. But a stripped runtime cannot be asked for its own, and one library
 * name such as libcublas.so.12 serves many. Then the call is decoded by the newest candidate, only
 * as far as the others agree with it. For example, cudaGetDeviceProperties has the same parameters
 * in 12.9 and 13.0, but the struct that `prop` points to differs. So `device` is shown, and `prop`
 * is shown as an address. */
#pragma once

#include "common/description.h"

/* One notice, whichever of the driver and the runtimes it is. */
#define NEWER_RELEASE                                                                              \
    "the program uses a CUDA release newer than " CUDESC_TOOLKIT_VERSION                           \
    ", and is decoded as if it were that. What has changed since may show wrongly."

/* The ages of releases, from `newest` up to but not including `end`. */
typedef struct {
    uint16_t newest, end;
} Candidates;

static inline Candidates all_releases(void) {
    return (Candidates){0, cudesc_release_count};
}

static inline bool is_newer_than_tables(int version) {
    return version / 10 > CUDESC_CUDA_VERSION / 10;
}

/* For a version as CUDA counts. It is that release; or the two around it, if the tables skip it; or
 * the newest, if it is newer still and there are several. Otherwise there are none. */
Candidates candidates_for_version(int version);

/* Those in which a library has this name. Sends a notice if there are none. */
Candidates candidates_for_library(const char *soname);

typedef struct {
    bool is_decoded;   /* all have the same parameters */
    uint64_t disputed; /* a bit for each parameter that points to something on which they differ */
} Agreement;

/* Describes a function by the newest candidate that has it, and stores that in `identity`. */
Agreement candidates_describe(Candidates candidates, Description *description, Identity *identity,
                              const char *symbol);
