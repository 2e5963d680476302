/* What only the driver can say about a call's arguments. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* False past the kernel's last argument. A launch takes either kind of handle, and so does this. */
bool kernel_argument_size(uint64_t kernel, size_t index, size_t *size);

/* True if the driver does not know the address: it is not the device's, pinned or managed. */
bool is_plain_host_memory(const void *address);
