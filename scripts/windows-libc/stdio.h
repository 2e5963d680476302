/* Stands in for Microsoft's header. CUDA only passes pointers to a FILE, so it is left opaque. */
#pragma once

#include <stddef.h>

typedef struct _iobuf FILE;
