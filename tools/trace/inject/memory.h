/* Reading what a call's arguments point to, with no risk of a fault and no signal handler. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { REMEMBERED_PAGES = 256 };

/* What one thread knows to be readable. Zero is nothing yet. */
typedef struct {
    bool stack_is_known;
    uintptr_t stack_bottom, stack_top;
    uintptr_t pages[REMEMBERED_PAGES]; /* that the kernel has let it read */
} Readable;

/* Always safe, at the price of a system call. */
bool memory_read_by_kernel(void *to, const void *from, size_t size);

/* `accepted` says that a call has just succeeded with this very pointer, or returned it. */
bool memory_read(Readable *readable, void *to, const void *from, size_t size, bool accepted);

/* The bytes of `text` that can be read, its terminator included, and `limit` at most. */
size_t memory_text_size(Readable *readable, const char *text, size_t limit, bool accepted);
