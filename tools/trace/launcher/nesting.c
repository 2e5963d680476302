#include "launcher/nesting.h"

#include <stdlib.h>

enum {
    OUTERMOST = -1,
    /* A program can leave a call by longjmp. What follows must not be held for ever. */
    HELD_LIMIT = 1 << 22,
};

typedef struct {
    uint64_t start;
    size_t message; /* where its latest message is in the thread's */
    int parent;
    unsigned inner_depth; /* for the calls under it, once it has been reported or passed over */
} Held;

struct Thread {
    int32_t tid;
    int open;      /* the innermost call that has not returned */
    Text calls;    /* of Held, in order of entry; empty in a spare thread */
    Text messages; /* their copies */
};

static Held *held_at(const Thread *thread, int index) {
    return (Held *)thread->calls.data + index;
}

static int held_count(const Thread *thread) {
    return (int)(thread->calls.length / sizeof(Held));
}

static const Message *held_message(const Thread *thread, int index) {
    return (const Message *)(thread->messages.data + held_at(thread, index)->message);
}

static Thread *find_thread(Nesting *nesting, int32_t tid) {
    Thread *spare = NULL;
    for (size_t i = 0; i < nesting->count; i++) {
        Thread *thread = &nesting->threads[i];
        if (held_count(thread) == 0) {
            spare = thread;
        } else if (thread->tid == tid) {
            return thread;
        }
    }
    if (!spare) {
        nesting->threads =
            allocated(realloc(nesting->threads, (nesting->count + 1) * sizeof *spare));
        spare = &nesting->threads[nesting->count++];
        *spare = (Thread){0};
    }
    spare->tid = tid;
    spare->open = OUTERMOST;
    return spare;
}

static bool report_if_wanted(const Nesting *nesting, Report *report, Call *call) {
    call->decoder = decoders_find(&nesting->decoders, call->message->callee);
    bool is_wanted = report_wants(report, call);
    if (is_wanted) {
        report_call(report, call);
    }
    return is_wanted;
}

static void report_held(const Nesting *nesting, Thread *thread, Report *report, int32_t pid) {
    for (int i = 0; i < held_count(thread); i++) {
        Held *held = held_at(thread, i);
        Call call = {.pid = pid, .start = held->start, .message = held_message(thread, i)};
        call.depth = held->parent == OUTERMOST ? 0 : held_at(thread, held->parent)->inner_depth;
        held->inner_depth = call.depth + report_if_wanted(nesting, report, &call);
    }
    thread->calls.length = thread->messages.length = 0;
}

/* The open call that `exit` ends. There is none if tracing began inside it. */
static int find_entry(const Thread *thread, const Message *exit) {
    int index = thread->open;
    while (index != OUTERMOST && held_message(thread, index)->callee != exit->callee) {
        index = held_at(thread, index)->parent;
    }
    return index;
}

static const Message *copy_message(Thread *thread, const Message *message, const char *parts) {
    size_t size = message_size(message);
    Message *copy = (Message *)text_reserve(&thread->messages, size);
    *copy = *message;
    memcpy(copy + 1, parts, size - sizeof *message);
    thread->messages.length += size;
    return copy;
}

void nesting_add(Nesting *nesting, Report *report, int32_t pid, const Message *message,
                 const char *parts) {
    Thread *thread = find_thread(nesting, message->tid);
    if (message->kind == MESSAGE_CALL && held_count(thread) == 0) {
        Call call = {
            .pid = pid, .start = message->start, .message = copy_message(thread, message, parts)};
        report_if_wanted(nesting, report, &call);
        thread->messages.length = 0;
        return;
    }
    int index = message->kind == MESSAGE_EXIT ? find_entry(thread, message) : OUTERMOST;
    if (index == OUTERMOST) {
        index = held_count(thread);
        Held entered = {.start = message->start, .parent = thread->open};
        add_bytes(&thread->calls, &entered, sizeof entered);
    }
    Held *held = held_at(thread, index);
    held->message = thread->messages.length;
    copy_message(thread, message, parts);
    thread->open = message->kind == MESSAGE_ENTER ? index : held->parent;
    if (thread->open == OUTERMOST || thread->messages.length > HELD_LIMIT) {
        report_held(nesting, thread, report, pid);
    }
}

void nesting_finish(Nesting *nesting, Report *report, int32_t pid) {
    for (size_t i = 0; i < nesting->count; i++) {
        report_held(nesting, &nesting->threads[i], report, pid);
        free(nesting->threads[i].calls.data);
        free(nesting->threads[i].messages.data);
    }
    free(nesting->threads);
    decoders_free(&nesting->decoders);
    *nesting = (Nesting){0};
}
