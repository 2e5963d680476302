/* What the tracer needs to know of the release and the descriptors do not hold. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The release's CUPTI_API_VERSION; zero if it was not among the declarations selected. */
extern const uint32_t described_cupti_version;

/* Tells a function with no parameters from one whose params struct CUPTI does not declare. */
bool takes_no_arguments(const char *function);
