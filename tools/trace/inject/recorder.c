/* The entry points for the shim and the auditor. */
#include "inject/record.h"
#include "inject/session.h"

#include <errno.h>
#include <string.h>

/* Another version of a library may take more arguments than the tables say, so this much more of
 * the caller's stack is passed on, as far as it is known to be there. */
enum { SPARE_STACK = 256, STACK_ALIGNMENT = 16, PARAMS_LIMIT = 1024 };

static const cudesc_function *wanted_driver_function(const char *symbol) {
    return session_open() && session_uses_shim() ? driver_function_if_wanted(symbol) : NULL;
}

static Callee *find_driver_function(const char *symbol) {
    Thread *thread = thread_enter();
    if (!thread) {
        return NULL;
    }
    Callee *callee = callee_for_driver_function(symbol);
    thread_leave(thread);
    return callee;
}

static void record(Callee *callee, MessageKind kind, const CallFacts *facts) {
    Thread *thread = thread_enter();
    if (thread) {
        record_call(thread, callee, kind, facts);
        thread_leave(thread);
    }
}

static void enter(Callee *callee, const void *arguments) {
    record(callee, MESSAGE_ENTER, &(CallFacts){.params = arguments});
}

static void leave(Callee *callee, const void *arguments, const void *result) {
    record(callee, MESSAGE_EXIT, &(CallFacts){.params = arguments, .status = result});
}

static Callee *find_library_function(const char *soname, const char *symbol) {
    int programs_errno = errno;
    Callee *callee = session_open() ? callee_for_library_function(soname, symbol) : NULL;
    errno = programs_errno;
    return callee;
}

static bool returns_in_first_register(const Callee *callee) {
    cudesc_kind kind = callee->description.function->returns->kind;
    return kind == CUDESC_KIND_BOOL || kind == CUDESC_KIND_INT || kind == CUDESC_KIND_ENUM ||
           kind == CUDESC_KIND_POINTER;
}

static void record_frame(Thread *thread, Callee *callee, MessageKind kind, const Frame *frame) {
    char params[PARAMS_LIMIT];
    int status = (int)frame->results[0];
    CallFacts facts = {0};
    if (callee->params && callee->params->size <= sizeof params) {
        facts.params = memset(params, 0, callee->params->size);
        convention_gather(&callee->convention, frame, params);
    }
    if (kind == MESSAGE_EXIT && callee->description.statuses) {
        facts.status = &status;
    } else if (kind == MESSAGE_EXIT && callee->params && returns_in_first_register(callee)) {
        facts.value = frame->results;
    }
    record_call(thread, callee, kind, &facts);
}

static long enter_frame(Callee *callee, const Frame *frame) {
    Thread *thread = thread_enter();
    if (!thread) {
        return -1;
    }
    record_frame(thread, callee, MESSAGE_ENTER, frame);
    size_t size = callee->convention.stack_size;
    size_t room = stack_room(&thread->reader, frame->stack + size);
    thread_leave(thread);
    size += room < SPARE_STACK ? room / STACK_ALIGNMENT * STACK_ALIGNMENT : SPARE_STACK;
    return (long)size;
}

static void leave_frame(Callee *callee, const Frame *frame) {
    Thread *thread = thread_enter();
    if (thread) {
        record_frame(thread, callee, MESSAGE_EXIT, frame);
        thread_leave(thread);
    }
}

__attribute__((visibility("default"))) const Recorder cudesc_trace_recorder = {
    .wanted_driver_function = wanted_driver_function,
    .find_driver_function = find_driver_function,
    .enter = enter,
    .leave = leave,
    .find_library_function = find_library_function,
    .enter_frame = enter_frame,
    .leave_frame = leave_frame,
};
