/* Sees the arguments that CUPTI hands to a profiler when a call begins. */
#pragma once

#include "libraries.h"

typedef void Observer(uint32_t id, const CUpti_CallbackData *data, void *context);

/* Subscribes to CUPTI, once. If that fails, the item says why. */
bool intercept_open(Item *item);

/* Has `observer` called for the next call that this thread makes in that domain. NULL cancels. */
void intercept_next(int domain, Observer *observer, void *context);
