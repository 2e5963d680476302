/* The program and the libraries that it has loaded. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uintptr_t start, end; /* of the segment that was asked for */
    uintptr_t base;
    const char *path; /* empty for the program itself */
} Module;

bool module_at(const void *address, Module *module);

/* A function of the module, exported or not: a statically linked runtime's are hidden. NULL if
 * there is none, or its name has been stripped. */
void *module_function(const Module *module, const char *name);
