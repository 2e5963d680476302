/* Prints every call but cuInit, and changes an argument of one. */
#include "cudesc_shim.h"

#include <stdio.h>
#include <string.h>

bool cudesc_watches(const cudesc_function *function) {
    return strcmp(function->family, "cuInit") != 0;
}

void cudesc_before_call(cudesc_call *call) {
    call->data = call->index < CUDESC_SHIM_SYMBOL_COUNT ? "seen" : "out of range";
    if (call->function == CUDESC_FUNCTION(cuGetErrorName)) {
        *(CUresult *)call->arguments = CUDA_ERROR_ILLEGAL_ADDRESS;
    }
}

void cudesc_after_call(cudesc_call *call) {
    char arguments[600];
    char result[80];
    cudesc_format_options options = {.as_arguments = true, .depth = *(int *)call->result ? 0 : 2};
    cudesc_format_record(arguments, sizeof arguments, call->function->params, call->arguments,
                         &options);
    cudesc_format_value(result, sizeof result, call->function->returns, call->result, NULL);
    fprintf(stderr, "%s %s(%s) = %s\n", (char *)call->data, call->function->symbol, arguments,
            result);
}
