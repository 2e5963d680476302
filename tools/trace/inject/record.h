/* Turning CUPTI's callbacks into messages, by the descriptors alone. */
#pragma once

#include "common/protocol.h"
#include "inject/memory.h"
#include "inject/profiler.h"

/* What the library keeps for each of the program's threads. */
typedef struct {
    int32_t id;
    bool is_busy;
    Readable readable;
} Thread;

/* Gets ready for a callback, given CUPTI's name for it. Others are reported undecoded. */
void record_prepare(int domain, uint32_t id, const char *name);

void record_call(Thread *thread, const Settings *settings, int domain, uint32_t id,
                 const CallData *call);
