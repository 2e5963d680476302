/* The body of a watcher: a function with a symbol's own signature, which shows each call to
 * cudesc_before_call and cudesc_after_call. Written by cudesc: do not edit. */
#pragma once

#include "cudesc_shim.h"
#include "shim.h"

/* A watcher is declared where its Symbol is, with no signature. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#define WATCHER __attribute__((visibility("hidden")))

/* Runs `statement`, in which `next` is the function to call. `arguments` is a local struct. */
#define WATCH(name, result_address, statement)                                                     \
    extern __attribute__((visibility("hidden"))) Symbol cudesc_symbol_##name;                      \
    Symbol *symbol = &cudesc_symbol_##name;                                                        \
    __typeof__(cudesc_real_##name) *next = (__typeof__(next))symbol->after_watcher;                \
    cudesc_call call = {symbol->descriptor, &arguments, result_address, symbol->index, NULL};      \
    if (cudesc_before_call) {                                                                      \
        cudesc_before_call(&call);                                                                 \
    }                                                                                              \
    statement;                                                                                     \
    if (cudesc_after_call) {                                                                       \
        cudesc_after_call(&call);                                                                  \
    }
