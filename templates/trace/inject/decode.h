/* Turning CUPTI's callbacks into messages, by the descriptors alone. */
#pragma once

#include "common/protocol.h"
#include "inject/profiler.h"

enum { CALLBACK_ID_LIMIT = 2048 };

/* Gets ready for a callback, given CUPTI's name for it. Others are reported undecoded. */
void decode_prepare(int domain, uint32_t id, const char *name);

void decode_call(const Settings *settings, int domain, uint32_t id, const CallData *call);
