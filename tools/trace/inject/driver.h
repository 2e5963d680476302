/* Questions that the tracer itself puts to the driver that the program has loaded. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* As CUDA counts; zero if there is no driver. */
int driver_version(void);

typedef struct {
    const void *handle; /* NULL if there is no kernel */
    const char *name;   /* the driver's own text; NULL if the driver cannot say */
    bool is_function;   /* a CUfunction, and not a CUkernel */
} Kernel;

/* `handle` is a CUkernel or a CUfunction that the driver has just accepted. */
Kernel driver_kernel(const void *handle);

typedef enum { PARAMETER_FOUND, PARAMETER_PAST_LAST, PARAMETER_UNKNOWN } ParameterAnswer;

/* Where a parameter is in the kernel's block of arguments. */
ParameterAnswer driver_kernel_parameter(const Kernel *kernel, size_t index, size_t *offset,
                                        size_t *size);
