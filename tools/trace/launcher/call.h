/* One call, ready to be reported. */
#pragma once

#include "launcher/decode.h"

typedef struct {
    int32_t pid;
    unsigned depth; /* how many reported calls it was made under */
    uint64_t start; /* by now_ns */
    Decoder *decoder;
    const Message *message; /* its exit, or its entry if it never returned */
} Call;

static inline bool call_returned(const Call *call) {
    return call->message->kind != MESSAGE_ENTER;
}

static inline uint64_t call_duration(const Call *call) {
    return call->message->time - call->start;
}
