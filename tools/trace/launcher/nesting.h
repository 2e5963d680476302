/* Pairs one process's entries with their exits. A call returns after those that it made and is
 * printed before them, so a thread's calls are held until its outermost one has returned. */
#pragma once

#include "launcher/report.h"

typedef struct Thread Thread;

/* Zero is empty. */
typedef struct {
    Thread *threads; /* those inside a call, and spare ones */
    size_t count;
    Decoders decoders;
} Nesting;

/* `message` is an entry or exit, of a callee that is among the decoders. */
void nesting_add(Nesting *nesting, Report *report, int32_t pid, const Message *message,
                 const char *parts);

/* Reports the calls that never returned, and releases everything. */
void nesting_finish(Nesting *nesting, Report *report, int32_t pid);
