/* Finds a library call's arguments in its saved registers and on its stack.
 *
 * The calling convention decides where each argument is from its type alone, and the descriptors
 * give the types. So each function gets, once, a list of moves that gather its arguments into its
 * parameter record. On x86-64, f(void *handle, double scale, int n) has three: from the first
 * integer register, the first floating-point one, and the second integer one. */
#pragma once

#include "common/frame.h"
#include "cudesc.h"

typedef struct {
    uint32_t from, to, size;
    bool is_on_stack; /* else `from` counts from the start of the Frame */
    bool is_indirect; /* what is there is the argument's address */
} Move;

typedef struct {
    Move *moves; /* allocated; NULL if that failed */
    size_t move_count;
    size_t stack_size; /* a multiple of 16 */
} Convention;

Convention convention_of(const cudesc_function *function);

void convention_gather(const Convention *convention, const Frame *frame, char *record);
