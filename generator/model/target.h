/* What a target triple such as "x86_64-pc-windows-msvc" says about the system. */
#pragma once

#include <stdbool.h>

typedef enum { SYSTEM_LINUX, SYSTEM_WINDOWS, SYSTEM_COUNT } System;

/* CUDA runs on these two. Any other system counts as Linux, whose conventions it shares. */
System target_system(const char *triple);

/* Whether Microsoft's compiler sets the rules for layout: every enum is an int, for one. */
bool target_is_msvc(const char *triple);

/* Whether a plain `char` is signed. On Linux, it is on x86-64 alone. */
bool target_has_signed_char(const char *triple);
