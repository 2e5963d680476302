/* Calls, errors and time per function. */
#pragma once

#include "launcher/call.h"
#include "launcher/sink.h"

typedef struct Total Total;

/* Zero is empty. */
typedef struct {
    Total *totals; /* sorted by name */
    size_t count;
} Summary;

void summary_add(Summary *summary, const Call *call);

/* Prints the totals, the longest first, and releases them. */
void summary_finish(Summary *summary, Sink *sink, bool json);
