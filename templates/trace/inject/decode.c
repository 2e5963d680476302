#include "inject/decode.h"

#include "common/described.h"
#include "common/filter.h"
#include "cudesc.h"
#include "inject/channel.h"
#include "inject/memory.h"
#include "inject/release.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { POINTER_DEPTH = 4, KERNEL_NAME_LIMIT = 1 << 14, PAGE = 4096 };

/* What is known of one callback id. */
typedef struct {
    const char *name;
    const cudesc_record *params; /* NULL if they cannot be decoded */
    const cudesc_type *returns;  /* NULL if it is a status, as nearly all are */
    uint32_t name_length;
    bool launches;
} Function;

/* A message being put together. */
typedef struct {
    Message header;
    const void *parts[PART_COUNT];
} Draft;

static const cudesc_record no_params;
static Function functions[CUDESC_DOMAIN_RUNTIME + 1][CALLBACK_ID_LIMIT];
static const cudesc_enum *statuses[CUDESC_DOMAIN_RUNTIME + 1];

void decode_prepare(int domain, uint32_t id, const char *name) {
    if (!statuses[domain]) {
        statuses[domain] =
            cudesc_find_enum(domain == CUDESC_DOMAIN_DRIVER ? "CUresult" : "cudaError");
    }
    Function *function = &functions[domain][id];
    function->launches = strstr(name, "Launch") && strstr(name, "Kernel");
    const cudesc_callback *callback = cudesc_find_callback(domain, id);
    if (!callback || !same_function(callback->name, name)) {
        return;
    }
    function->name = callback->function;
    function->name_length = strlen(callback->function);
    function->params = takes_no_arguments(callback->function) ? &no_params : callback->params;
    if (callback->returns && callback->returns->kind != CUDESC_KIND_ENUM) {
        function->returns = callback->returns;
    }
}

static void set_part(Draft *draft, Part part, const void *data, size_t length) {
    draft->parts[part] = data;
    draft->header.lengths[part] = length < PART_LIMIT ? length : PART_LIMIT;
}

/* Returns memory to free once the message is sent, if the text did not fit in `buffer`. */
static char *add_arguments(Draft *draft, char *buffer, size_t capacity, const cudesc_record *params,
                           const void *data, cudesc_format_options *options) {
    size_t length = cudesc_format_record(buffer, capacity, params, data, options);
    char *large = NULL;
    if (length >= capacity && (large = malloc(PART_LIMIT))) {
        buffer = large;
        capacity = PART_LIMIT;
        do {
            length = cudesc_format_record(buffer, capacity, params, data, options);
        } while (length >= capacity && options->depth-- > 0);
    }
    draft->header.decoded = length < capacity;
    set_part(draft, PART_ARGUMENTS, buffer, length < capacity ? length : 0);
    return large;
}

static size_t format_status(char *buffer, size_t capacity, int domain, int status, bool json) {
    if (!statuses[domain]) {
        return snprintf(buffer, capacity, "%d", status);
    }
    size_t length = cudesc_format_enum(buffer + json, capacity - 2, statuses[domain], status);
    if (json && length < capacity - 2) {
        buffer[0] = buffer[length + 1] = '"';
    }
    return length + (json ? 2 : 0);
}

/* A pointer to char that CUDA returns is text; no annotation says so, as results have none. */
static size_t format_returned(char *buffer, size_t capacity, const cudesc_type *type,
                              const void *result, bool json) {
    char value[64];
    if (type->size > sizeof value || !memory_read(NULL, value, result, type->size)) {
        return 0;
    }
    bool is_text = type->kind == CUDESC_KIND_POINTER && type->target->size == 1;
    cudesc_meaning meaning = {.role = is_text ? CUDESC_ROLE_STRING : CUDESC_ROLE_UNKNOWN};
    cudesc_field field = {.type = type, .meaning = &meaning};
    cudesc_format_options options = {.json = json, .depth = 1, .read = memory_read};
    return cudesc_format_field(buffer, capacity, &field, value, &options);
}

/* Leaves out a result that is not a status if its layout is in doubt. */
static void add_result(Draft *draft, char *buffer, size_t capacity, const Function *function,
                       const void *result, bool json) {
    size_t length = 0;
    if (result && !function->returns) {
        length = format_status(buffer, capacity, draft->header.domain, *(const int *)result, json);
    } else if (result && draft->header.decoded) {
        length = format_returned(buffer, capacity, function->returns, result, json);
    }
    set_part(draft, PART_RESULT, buffer, length < capacity ? length : 0);
}

/* A launch that failed may have had no kernel to name. */
static void add_kernel(Draft *draft, const char *name) {
    size_t length = 0;
    if (!draft->header.failed) {
        length = strnlen(name, KERNEL_NAME_LIMIT);
    } else {
        for (char byte; length < KERNEL_NAME_LIMIT; length++) {
            bool starts_page = length == 0 || (uintptr_t)(name + length) % PAGE == 0;
            if ((starts_page && !memory_read(NULL, &byte, name + length, 1)) || !name[length]) {
                break;
            }
        }
    }
    set_part(draft, PART_KERNEL, name, length);
}

/* The arguments are read now, when the outputs are there and CUDA has judged the pointers. */
static void send_exit(Draft *draft, const Function *function, const CallData *call, bool json) {
    char arguments[2048];
    char result[512];
    char *large = NULL;
    Accepted accepted = {call->params, draft->header.decoded ? function->params->size : 0};
    cudesc_format_options options = {.json = json,
                                     .as_arguments = true,
                                     .skip_outputs = draft->header.failed,
                                     .depth = POINTER_DEPTH,
                                     .read = memory_read,
                                     .context = draft->header.failed ? NULL : &accepted};
    add_result(draft, result, sizeof result, function, call->result, json);
    if (accepted.size > 0) {
        large = add_arguments(draft, arguments, sizeof arguments, function->params, call->params,
                              &options);
    }
    if (function->launches && call->kernel) {
        add_kernel(draft, call->kernel);
    }
    channel_send(&draft->header, draft->parts);
    free(large);
}

void decode_call(const Settings *settings, int domain, uint32_t id, const CallData *call) {
    const Function *function = &functions[domain][id < CALLBACK_ID_LIMIT ? id : 0];
    Draft draft = {.header = {.id = id, .domain = domain}};
    draft.header.decoded = release_matches(domain, call) && function->params &&
                           (call->params || function->params == &no_params);
    draft.header.time = now_ns();
    if (function->name) {
        set_part(&draft, PART_NAME, function->name, function->name_length);
    } else {
        set_part(&draft, PART_NAME, call->function, call->function ? strlen(call->function) : 0);
    }
    if (call->site == SITE_ENTER) {
        /* Kept for the case that the call never returns. */
        draft.header.kind = MESSAGE_ENTER;
        set_part(&draft, PART_ARGUMENTS, call->params,
                 draft.header.decoded ? function->params->size : 0);
        channel_send(&draft.header, draft.parts);
        return;
    }
    draft.header.kind = MESSAGE_EXIT;
    draft.header.failed = !function->returns && call->result && *(const int *)call->result != 0;
    if (settings->summary || (settings->failed_only && !draft.header.failed)) {
        channel_send(&draft.header, draft.parts);
    } else {
        send_exit(&draft, function, call, settings->json);
    }
}
