/* What the tracer needs to know of its releases and the descriptors do not hold. */
#pragma once

#include <stdint.h>

/* One API's library in one release. */
typedef struct {
    const char *api;     /* "cublas" */
    const char *stem;    /* "libcublas.so" */
    const char *soname;  /* "libcublas.so.13" */
    const char *release; /* its name among cudesc_releases */
} DescribedLibrary;

/* The newest first. Ends with an empty row. */
extern const DescribedLibrary described_libraries[];

/* The names of the enums that say how a call went. Ends with NULL. */
extern const char *const described_statuses[];

/* The newest release's CUPTI_API_VERSION; zero if it was not among the declarations selected. */
extern const uint32_t described_cupti_version;
