/* Where the trace goes. Only whole lines are written, since the command may write there too. */
#pragma once

#include "launcher/text.h"

#include <stdbool.h>

typedef struct {
    Text text; /* append whole lines, then call sink_commit */
    size_t committed;
    size_t batch; /* the bytes to write at once */
    int descriptor;
    const char *name;
    bool is_broken; /* a write failed; the rest is dropped and the command goes on */
} Sink;

/* `path` is NULL for stderr, or "-" for stdout. */
bool sink_open(Sink *sink, const char *path);
void sink_commit(Sink *sink);
void sink_flush(Sink *sink);
void sink_close(Sink *sink);
