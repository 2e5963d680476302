/* A kernel that does nothing, with properties that are known from its PTX. */
#pragma once

#include "libraries.h"

#define KERNEL_NAME "cudesc_probe"

enum {
    KERNEL_MAX_THREADS = 192,
    KERNEL_SHARED_BYTES = 272,
    KERNEL_CONST_BYTES = 48,
    KERNEL_PTX_VERSION = 52,
};

typedef struct {
    CUfunction function;
    const void *for_runtime; /* what the runtime's functions take in its place */
    void *owner;
} Kernel;

/* A fresh copy, whose attributes have their defaults. */
bool kernel_load(Item *item, Kernel *kernel);
void kernel_unload(Kernel *kernel);
