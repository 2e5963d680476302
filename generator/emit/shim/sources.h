/* The C that a shim has for each library. */
#pragma once

#include "emit/shim/exports.h"

/* The prototypes of the hooks and the real functions. */
void put_hook_declarations(Buffer *out, Arena *arena, const Shimmed *shimmed);

/* The stubs and their table. The symbols are numbered from `first_index`. */
void put_symbols(Buffer *out, const Shimmed *shimmed, size_t first_index);

/* For each symbol, a function that shows its calls to cudesc_before_call and cudesc_after_call. */
void put_watchers(Buffer *out, Arena *arena, const Shimmed *shimmed);
