/* Code that asks a C function where a call should go, and goes there with the arguments intact.
 * Written by cudesc: do not edit. */
#include "stubs.h"

/* Saves each register that can hold an argument, calls `route`, restores them, and jumps. */
/* clang-format off */
#ifdef __x86_64__
#define TRAMPOLINE(route)                                                                          \
    ".irp saved, rdi, rsi, rdx, rcx, r8, r9, rax\n"                                                \
    "push %\\saved\n.cfi_adjust_cfa_offset 8\n.endr\n"                                             \
    "sub $128, %rsp\n.cfi_adjust_cfa_offset 128\n"                                                 \
    ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\nmovups %xmm\\n, 16 * \\n(%rsp)\n.endr\n"                      \
    "mov %r11, %rdx\ncall " route "\nmov %rax, %r11\n"                                             \
    ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\nmovups 16 * \\n(%rsp), %xmm\\n\n.endr\n"                      \
    "add $128, %rsp\n.cfi_adjust_cfa_offset -128\n"                                                \
    ".irp saved, rax, r9, r8, rcx, rdx, rsi, rdi\n"                                                \
    "pop %\\saved\n.cfi_adjust_cfa_offset -8\n.endr\n"                                             \
    "jmp *%r11\n"
#else
#define TRAMPOLINE(route)                                                                          \
    "stp x8, x30, [sp, -208]!\n.cfi_adjust_cfa_offset 208\n.cfi_rel_offset x30, 8\n"               \
    ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"                                                             \
    "str x\\n, [sp, 16 + 8 * \\n]\nstr q\\n, [sp, 80 + 16 * \\n]\n.endr\n"                         \
    "mov x2, x16\nbl " route "\nmov x17, x0\n"                                                     \
    ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"                                                             \
    "ldr x\\n, [sp, 16 + 8 * \\n]\nldr q\\n, [sp, 80 + 16 * \\n]\n.endr\n"                         \
    "ldp x8, x30, [sp], 208\n.cfi_adjust_cfa_offset -208\n.cfi_restore x30\n"                      \
    "br x17\n"
#endif
/* clang-format on */

DEFINE_CODE(HIDDEN_LABEL("cudesc_first_entry"), "cudesc_first_entry",
            TRAMPOLINE("cudesc_route_entry"));
DEFINE_CODE(HIDDEN_LABEL("cudesc_first_real"), "cudesc_first_real",
            TRAMPOLINE("cudesc_route_real"));

/* dlsym reads its return address to learn who asks, so it must be jumped to and not called. */
DEFINE_CODE(LABEL("dlsym"), "dlsym", TRAMPOLINE("cudesc_route_dlsym"));
