#include "inject/launch.h"

#include "inject/channel.h"
#include "inject/driver.h"

/* CU_LAUNCH_PARAM_END, CU_LAUNCH_PARAM_BUFFER_POINTER and CU_LAUNCH_PARAM_BUFFER_SIZE. */
enum { EXTRA_END, EXTRA_BLOCK, EXTRA_BLOCK_SIZE, EXTRA_KEY_LIMIT = 8 };

typedef struct {
    const Reader *reader;
    const char *const *pointers; /* or else: */
    const char *block;
    size_t block_size;
} Values;

bool is_launch(const char *symbol) {
    return strstr(symbol, "Launch") && strstr(symbol, "Kernel");
}

LaunchFields launch_fields(const cudesc_record *params) {
    const cudesc_field *drivers = cudesc_find_field(params, "kernelParams");
    return (LaunchFields){.kernel = cudesc_find_field(params, "f"),
                          .arguments = drivers ? drivers : cudesc_find_field(params, "args"),
                          .extra = cudesc_find_field(params, "extra")};
}

static const void *pointer_in(const cudesc_field *field, const void *params) {
    return field && params ? (const void *)(intptr_t)cudesc_read_integer(field, params) : NULL;
}

/* CUPTI's name may be a wild pointer, and reading it safely takes a system call. */
static size_t read_cuptis_name(Thread *thread, const char *name) {
    char *to = part_end(&thread->message, PART_KERNEL);
    size_t size = memory_read_text(&thread->reader, to, name, PART_LIMIT);
    return size > 0 ? size - 1 : 0;
}

/* The driver would crash on a bad handle, so it is asked only about one that has just launched, or
 * that CUPTI could name. */
void launch_add_name(Thread *thread, const LaunchFields *fields, const void *params,
                     const char *cuptis_name) {
    Message *message = &thread->message;
    const void *handle = pointer_in(fields->kernel, params);
    if (handle && (!message_failed(message) || read_cuptis_name(thread, cuptis_name) > 0)) {
        thread->kernel = driver_kernel(handle);
    }
    const char *name = thread->kernel.name;
    if (name) {
        set_part(message, PART_KERNEL, name, strlen(name));
    } else {
        message->lengths[PART_KERNEL] = read_cuptis_name(thread, cuptis_name);
    }
}

static void find_block(Values *values, const char *const *extra) {
    const char *pair[2];
    for (size_t i = 0; extra && i < EXTRA_KEY_LIMIT; i++) {
        if (!memory_read(values->reader, pair, extra + 2 * i, sizeof pair) ||
            (uintptr_t)pair[0] == EXTRA_END) {
            return;
        }
        if ((uintptr_t)pair[0] == EXTRA_BLOCK) {
            values->block = pair[1];
        } else if ((uintptr_t)pair[0] == EXTRA_BLOCK_SIZE) {
            memory_read(values->reader, &values->block_size, pair[1], sizeof values->block_size);
        }
    }
}

/* NULL if it was not passed. */
static const char *value_address(const Values *values, size_t index, size_t offset, size_t size) {
    const char *address = NULL;
    if (values->pointers) {
        memory_read(values->reader, &address, values->pointers + index, sizeof address);
    } else if (values->block && offset + size <= values->block_size) {
        address = values->block + offset;
    }
    return address;
}

/* Leaves room for the end of the list. False if there is too little. */
static bool add_argument(Message *message, const Reader *reader, const char *from, size_t size) {
    KernelArgument argument = {.size = size};
    if (message->lengths[PART_KERNEL_ARGUMENTS] + 2 * sizeof argument + size > PART_LIMIT) {
        return false;
    }
    char *to = part_end(message, PART_KERNEL_ARGUMENTS);
    argument.was_read = size > 0 && memory_read(reader, to + sizeof argument, from, size);
    memcpy(to, &argument, sizeof argument);
    message->lengths[PART_KERNEL_ARGUMENTS] += sizeof argument + size;
    return true;
}

void launch_add_arguments(Thread *thread, const LaunchFields *fields, const void *params) {
    if (!thread->kernel.handle || !fields->arguments || !params) {
        return;
    }
    Values values = {.reader = &thread->reader, .pointers = pointer_in(fields->arguments, params)};
    find_block(&values, pointer_in(fields->extra, params));
    Message *message = &thread->message;
    ParameterAnswer answer;
    size_t index = 0;
    for (size_t offset, size;
         (answer = driver_kernel_parameter(&thread->kernel, index, &offset, &size)) ==
             PARAMETER_FOUND &&
         add_argument(message, values.reader, value_address(&values, index, offset, size), size);) {
        index++;
    }
    if (answer == PARAMETER_UNKNOWN && index == 0) {
        channel_notice("the driver does not give a kernel's parameters, so its arguments are not "
                       "shown; that needs a driver for CUDA 12.4 or later");
        return;
    }
    memset(part_end(message, PART_KERNEL_ARGUMENTS), 0, sizeof(KernelArgument));
    message->lengths[PART_KERNEL_ARGUMENTS] += sizeof(KernelArgument);
}
