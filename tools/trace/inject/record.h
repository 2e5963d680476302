/* Turning a call into messages, by the descriptors alone. */
#pragma once

#include "inject/callee.h"

typedef struct {
    const void *params; /* may be NULL */
    const int *status;  /* NULL on entry, and if the function returns something else */
    const void *value;  /* where a library's integer or pointer result is; else NULL */
    const char *kernel; /* CUPTI's name for a launch's kernel */
} CallFacts;

/* `kind` is MESSAGE_ENTER or MESSAGE_EXIT. */
void record_call(Thread *thread, Callee *callee, MessageKind kind, const CallFacts *facts);
