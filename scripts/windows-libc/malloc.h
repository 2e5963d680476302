/* Stands in for Microsoft's header, of which CUDA's need only the standard types. */
#include <stddef.h>
#include <stdint.h>
