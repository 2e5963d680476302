/* Reading what a call's arguments point to, with no risk of a fault and no signal handler. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The params struct of a call that succeeded, whose pointers CUDA has just used. */
typedef struct {
    const void *params;
    size_t size;
} Accepted;

/* The formatter's `read`. `context` is an Accepted, or NULL. */
bool memory_read(void *context, void *to, const void *from, size_t size);
