/* The registers of a library call, as the trampoline saves them. Assembly includes this too. */
#pragma once

#define HOOK_LIMIT 16384
#define THUNK_SIZE 16

#define FRAME_INTEGERS 0
#define FRAME_FUNCTION 72
#define FRAME_FLOATS 80
#define FRAME_STACK 208
#define FRAME_HOOK 216
#define FRAME_RESULTS 224
#define FRAME_SIZE 304

#ifndef __ASSEMBLER__

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t integers[9]; /* rdi, rsi, rdx, rcx, r8, r9 and rax; or x0 to x8 */
    void *function;       /* the library's own; set by hook_enter */
    char floats[8][16];   /* xmm0 to xmm7, or q0 to q7 */
    const char *stack;    /* the arguments that did not fit in registers */
    uint64_t hook;        /* the number of the thunk that was called */
    uint64_t results[10]; /* two integer registers, and then the floating-point ones */
} Frame;

_Static_assert(offsetof(Frame, function) == FRAME_FUNCTION &&
                   offsetof(Frame, floats) == FRAME_FLOATS &&
                   offsetof(Frame, stack) == FRAME_STACK && offsetof(Frame, hook) == FRAME_HOOK &&
                   offsetof(Frame, results) == FRAME_RESULTS && sizeof(Frame) == FRAME_SIZE,
               "the assembly's offsets");

#endif
