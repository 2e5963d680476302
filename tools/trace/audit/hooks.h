/* The library functions that have been diverted, each to a thunk of its own. */
#pragma once

#include "common/frame.h"

#include <stdbool.h>

/* `recorder_path` is that of libcudesc-trace.so. */
bool hooks_start(const char *recorder_path);

/* The address of a thunk that leads to `function`; zero if they are all taken. Only the loader's
 * callbacks call these two, and it holds its lock meanwhile. */
uintptr_t hook_add(const void *library, const char *soname, const char *symbol, void *function);
void hooks_retire(const void *library);

/* For the trampoline. hook_enter returns how many bytes of the stack to pass on, a multiple of 16,
 * or a negative number to have the trampoline jump to the function and not come back. */
long hook_enter(Frame *frame);
void hook_leave(const Frame *frame);
