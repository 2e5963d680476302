/* What a target triple such as "x86_64-pc-windows-msvc" says about the system. */
#pragma once

#include <stdbool.h>

/* What `--target all` stands for, sorted. */
enum { USUAL_TARGET_COUNT = 3 };
extern const char *const usual_targets[USUAL_TARGET_COUNT];

/* The usual target that a triple such as "aarch64-linux-gnu" spells; otherwise the triple. */
const char *target_usual_spelling(const char *triple);

/* The usual target of the machine that cudesc runs on. */
const char *target_of_host(void);

typedef enum { SYSTEM_LINUX, SYSTEM_WINDOWS, SYSTEM_COUNT } System;

/* CUDA runs on these two. Any other system counts as Linux, whose conventions it shares. */
System target_system(const char *triple);

/* Whether Microsoft's compiler sets the rules for layout: every enum is an int, for one. */
bool target_is_msvc(const char *triple);

/* Whether a plain `char` is signed. On Linux, it is on x86-64 alone. */
bool target_has_signed_char(const char *triple);
