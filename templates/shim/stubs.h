/* The machine code of the stubs. Written by cudesc: do not edit.
 *
 * C cannot forward a call whose signature it does not know, and assembly can: it jumps, and leaves
 * the arguments where they are. A stub also leaves its Symbol's address in a register that no
 * argument uses (r11, x16), for the trampoline. */
#pragma once

#include "shim.h"

/* A landing pad lets a processor that guards indirect branches accept this one. */
#if defined __x86_64__ && defined __linux__
#define LANDING_PAD "endbr64\n"
#define JUMP_THROUGH(variable, offset) "lea " variable "(%rip), %r11\njmp *" offset "(%r11)\n"
#elif defined __aarch64__ && defined __linux__
#define LANDING_PAD "hint 34\n"
#define JUMP_THROUGH(variable, offset)                                                             \
    "adrp x16, " variable "\nadd x16, x16, :lo12:" variable "\nldr x17, [x16, " offset "]\nbr "    \
    "x17\n"
#else
#error "the shim is for x86-64 and aarch64 Linux"
#endif

#define LABEL(name) ".globl " name "\n.type " name ", %function\n" name ":\n"
#define HIDDEN_LABEL(name) ".hidden " name "\n" LABEL(name)

#define DEFINE_CODE(labels, name, instructions)                                                    \
    __asm__(".pushsection .text\n.balign 16\n" labels ".cfi_startproc\n" LANDING_PAD instructions  \
            ".cfi_endproc\n.size " name ", . - " name "\n.popsection\n")

/* Defines the export `symbol`, cudesc_real_`symbol` and their Symbol. LIBRARY names its Library. */
#define DEFINE_SYMBOL(symbol, its_family, number, no_library, no_symbol, changed)                  \
    OPTIONAL void cudesc_hook_##symbol(void), cudesc_watcher_##symbol(void);                       \
    __attribute__((visibility("hidden"))) void cudesc_stub_##symbol(void),                         \
        cudesc_real_##symbol(void);                                                                \
    __attribute__((visibility("hidden")))                                                          \
    Symbol cudesc_symbol_##symbol = {.entry = cudesc_first_entry,                                  \
                                     .real = cudesc_first_real,                                    \
                                     .library = &LIBRARY,                                          \
                                     .name = #symbol,                                              \
                                     .stub = cudesc_stub_##symbol,                                 \
                                     .real_stub = cudesc_real_##symbol,                            \
                                     .hook = cudesc_hook_##symbol,                                 \
                                     .watcher = cudesc_watcher_##symbol,                           \
                                     .family = (its_family),                                       \
                                     .index = (number),                                            \
                                     .status_without_library = (no_library),                       \
                                     .status_without_symbol = (no_symbol),                         \
                                     .has_changed = (changed)};                                    \
    DEFINE_CODE(LABEL(#symbol) HIDDEN_LABEL("cudesc_stub_" #symbol), #symbol,                      \
                JUMP_THROUGH("cudesc_symbol_" #symbol, "0"));                                      \
    DEFINE_CODE(HIDDEN_LABEL("cudesc_real_" #symbol), "cudesc_real_" #symbol,                      \
                JUMP_THROUGH("cudesc_symbol_" #symbol, "8"))
