/* What the OpenACC and OpenMP runtimes call in CUPTI. Not every system has these. */
#include <cupti_result.h>

#if __has_include(<Openacc/cupti_openacc.h>)
#include <Openacc/cupti_openacc.h>
#endif
#if __has_include(<Openmp/cupti_openmp.h>)
#include <Openmp/cupti_openmp.h>
#endif
