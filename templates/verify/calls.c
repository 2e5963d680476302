/* Written by cudesc: do not edit. */
#include "calls.h"
#include "cudesc.h"

#if CUDESC_CUDA_VERSION && CUDESC_CUDA_VERSION / 10 != CUDA_VERSION / 10
#error "These descriptors are of another CUDA release: set CUDESC_TOOLKIT to the one they describe."
#endif

#define POINTER(index) pass_pointer(arguments, index)
#define VALUE(index, T) (*(const T *)pass_bytes(arguments, index, sizeof(T)))

/* @INVOKERS@ */

const Call calls[] = {
    /* @CALLS@ */
    {0},
};
