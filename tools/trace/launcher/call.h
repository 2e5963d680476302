/* One call, ready to be reported. */
#pragma once

#include "common/protocol.h"
#include "cudesc.h"

typedef struct {
    int32_t pid;
    unsigned depth;         /* how many reported calls it was made under */
    uint64_t start;         /* by now_ns */
    const Message *message; /* its exit, or its entry if it never returned */
} Call;

static inline bool call_returned(const Call *call) {
    return call->message->kind == MESSAGE_EXIT;
}

static inline uint64_t call_duration(const Call *call) {
    return call->message->time - call->start;
}

static inline const char *api_name(int domain) {
    return domain == CUDESC_DOMAIN_DRIVER ? "driver" : "runtime";
}
