#pragma once

#include "lower/lower.h"

/* `in_units` keeps bit-fields as compilers for Windows do. */
Padded pad_record(Arena *arena, const Record *record, bool in_units);
