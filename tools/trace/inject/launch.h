/* Copying a launched kernel's name and arguments into a message.
 *
 * A launch does not say how many arguments it has, or how large they are; the driver does, given
 * the kernel's handle. The values come in one of two ways: `kernelParams` is an array with a
 * pointer to each, or `extra` is a list of keys and values that leads to one block with all of
 * them.
 *
 * A launch through the runtime has no such handle. But it makes a driver launch, whose handle the
 * thread remembers until the runtime's call has returned. */
#pragma once

#include "cudesc.h"
#include "inject/thread.h"

/* A launching function's parameters. Each is NULL if it has none such. */
typedef struct {
    const cudesc_field *kernel, *arguments, *extra;
} LaunchFields;

bool is_launch(const char *symbol);
LaunchFields launch_fields(const cudesc_record *params);

/* Fills PART_KERNEL of the thread's message, a launch's exit, and sets the thread's kernel.
 * `cuptis_name` may be NULL or a wild pointer. */
void launch_add_name(Thread *thread, const LaunchFields *fields, const void *params,
                     const char *cuptis_name);

/* Then fills PART_KERNEL_ARGUMENTS. */
void launch_add_arguments(Thread *thread, const LaunchFields *fields, const void *params);
