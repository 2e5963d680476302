/* Seeing every call that goes through the shim. Written by cudesc: do not edit. */
#ifndef CUDESC_CALL_H
#define CUDESC_CALL_H

#include "cudesc.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const cudesc_function *function;
    /* A struct that function->params describes. What is changed here before the call is passed. */
    void *arguments;
    void *result;   /* of the type function->returns, once the call is made; NULL if that is void */
    unsigned index; /* the symbol's own number, below CUDESC_SHIM_SYMBOL_COUNT */
    void *data;     /* yours, from before the call until after it; NULL at first */
} cudesc_call;

#pragma GCC visibility push(hidden)

/* Define either or both. They run on the caller's thread, around the hook if there is one. A call
 * that they make is seen in turn, unless it is made through cudesc_real_NAME. */
void cudesc_before_call(cudesc_call *call);
void cudesc_after_call(cudesc_call *call);

/* Define this to see only some functions. It is asked on the first call of each. */
bool cudesc_watches(const cudesc_function *function);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
