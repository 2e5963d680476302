/* What a kernel's symbol says: its name in C++, and the types of its parameters.
 *
 * The C++ library turns _Z5saxpyifPKfPf into "saxpy(int, float, float const*, float*)", with any
 * template parameters filled in. The types are what stands between the commas of the last
 * parentheses. A kernel that is extern "C", as Triton's are, has no types in its name. */
#pragma once

#include <stddef.h>

typedef struct {
    char *symbol;
    char *demangled; /* NULL if it is no C++ name */
    char **types;
    size_t type_count;
} Signature;

/* Worked out once for each symbol, and valid until signatures_free. */
const Signature *signature_of(const char *symbol, size_t length);
void signatures_free(void);
