#include "inject/record.h"

#include "common/described.h"
#include "common/filter.h"
#include "inject/channel.h"
#include "inject/release.h"
#include "inject/snapshot.h"

/* What is known of one callback id. */
typedef struct {
    _Alignas(CACHE_LINE) const cudesc_record *params; /* NULL if they cannot be decoded */
    uint32_t params_size;
    bool is_described, launches;
    CopySteps copies;
} CallType;

static const cudesc_record no_params;
static CallType functions[CUDESC_DOMAIN_RUNTIME + 1][CALLBACK_ID_LIMIT];

void record_prepare(int domain, uint32_t id, const char *name) {
    CallType *function = &functions[domain][id];
    const cudesc_callback *callback = cudesc_find_callback(domain, id);
    function->launches = strstr(name, "Launch") && strstr(name, "Kernel");
    function->is_described = callback && same_function(callback->name, name);
    if (function->is_described) {
        function->params = takes_no_arguments(callback->function) ? &no_params : callback->params;
    }
    if (function->params) {
        function->params_size = function->params->size;
        function->copies = snapshot_steps(function->params);
    }
}

static void add_kernel(Message *message, const Reader *reader, const char *name) {
    size_t size = memory_read_text(reader, part_end(message, PART_KERNEL), name, PART_LIMIT);
    message->lengths[PART_KERNEL] = size > 0 ? size - 1 : 0;
}

/* An entry message holds only the params struct, which is printed if the call never returns. The
 * memory that it points to is copied on exit, when the outputs have been written. */
static void add_arguments(Message *message, const Reader *reader, const CallType *function,
                          const CallData *call) {
    if (call->site == SITE_EXIT && function->launches) {
        add_kernel(message, reader, call->kernel);
    }
    if (message->decoded && function->params_size > 0) {
        set_part(message, PART_PARAMS, call->params, function->params_size);
        if (call->site == SITE_EXIT) {
            snapshot_take(message, reader, &function->copies, function->params);
        }
    }
}

static bool may_be_printed(const Settings *settings, const Message *message) {
    return !settings->summary &&
           (!settings->failed_only || message->kind == MESSAGE_ENTER || message_failed(message));
}

void record_call(Thread *thread, const Settings *settings, int domain, uint32_t id,
                 const CallData *call) {
    const CallType *function = &functions[domain][id < CALLBACK_ID_LIMIT ? id : 0];
    bool decoded = release_matches(domain, call) && function->params &&
                   (call->params || function->params_size == 0);
    /* CUPTI gives no result for the few functions that return something other than a status. */
    bool has_status = call->site == SITE_EXIT && call->result;
    uint64_t time = settings->timed ? now_ns() : 0;
    Message *message = &thread->message;
    *message = (Message){.time = time,
                         .tid = thread->reader.tid,
                         .status = has_status ? *(const int *)call->result : 0,
                         .id = id,
                         .kind = call->site == SITE_ENTER ? MESSAGE_ENTER : MESSAGE_EXIT,
                         .domain = domain,
                         .decoded = decoded,
                         .has_status = has_status};
    if (!function->is_described && call->function) {
        set_part(message, PART_NAME, call->function, strlen(call->function));
    }
    if (may_be_printed(settings, message)) {
        add_arguments(message, &thread->reader, function, call);
    }
    channel_send(message);
}
