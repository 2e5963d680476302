/* What the tracer needs to know of the release and the descriptors do not hold. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The release's CUPTI_API_VERSION; zero if it was not among the declarations selected. */
extern const uint32_t described_cupti_version;

/* The names that a callback goes by: "cudaMemcpy_ptds_v7000", "cudaMemcpy_ptds", "cudaMemcpy". */
typedef struct {
    const char *callback, *symbol, *versioned, *family;
} CallbackNames;

/* Ends with an empty row. */
extern const CallbackNames described_names[];

/* Tells a function with no parameters from one whose params struct CUPTI does not declare. */
bool takes_no_arguments(const char *function);
