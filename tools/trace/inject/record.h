/* Turning CUPTI's callbacks into messages, by the descriptors alone. */
#pragma once

#include "inject/profiler.h"
#include "inject/thread.h"

/* Gets ready for a callback, given CUPTI's name for it. Others are reported undecoded. */
void record_prepare(int domain, uint32_t id, const char *name);

void record_call(Thread *thread, const Settings *settings, int domain, uint32_t id,
                 const CallData *call);
