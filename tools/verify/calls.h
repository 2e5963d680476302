/* A call for each parameter struct. The compiler, with the real headers, lays out the arguments. */
#pragma once

#include "libraries.h"

enum { ARGUMENT_LIMIT = 32, ARGUMENT_SIZE_LIMIT = 128 };

typedef struct {
    _Alignas(16) unsigned char bytes[ARGUMENT_SIZE_LIMIT];
    size_t size;
} Argument;

/* Functions that are called alike share one of these. */
typedef void Invoke(Symbol function, Argument *arguments);

typedef struct {
    int domain;
    const char *symbol;
    const char *record;
    Invoke *invoke;    /* NULL if there are too many arguments, or one is too large */
    const char *names; /* of the arguments, in order, each followed by a space */
} Call;

/* Up to the first with no symbol. */
extern const Call calls[];

/* Each gives that argument a value which no other has, and which does no harm if the call runs:
 * a pointer to zeroed host memory, or small integers. */
void *pass_pointer(Argument *arguments, size_t index);
const void *pass_bytes(Argument *arguments, size_t index, size_t size);
