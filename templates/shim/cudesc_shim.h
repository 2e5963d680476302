/* What a shim's hooks include. Written by cudesc: do not edit.
 *
 * Define cudesc_hook_SYMBOL to take the calls of a symbol, and call cudesc_real_SYMBOL to reach the
 * real library. cudesc_call.h has the functions that see every call. */
#ifndef CUDESC_SHIM_H
#define CUDESC_SHIM_H

#include "cudesc_call.h"
#include "cudesc_cuda.h"

#define CUDESC_SHIM_SYMBOL_COUNT /* @SYMBOL_COUNT@ */

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(hidden)

/* @DECLARATIONS@ */

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
