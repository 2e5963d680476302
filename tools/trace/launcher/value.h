/* Printing a kernel's argument by the C++ name of its type. */
#pragma once

#include "cudesc.h"
#include "launcher/text.h"

#include <stdbool.h>

/* For numbers, pointers, and CUDA's vectors such as float4. False, with nothing added, for any
 * other type, and if the size is not that type's. */
bool add_typed_value(Text *out, const char *type, const char *bytes, size_t size, bool json);

void add_value(Text *out, const cudesc_type *type, const void *bytes, bool json);
