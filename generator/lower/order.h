/* An order in which C can take a model's typedefs and records. */
#pragma once

#include "lower/lower.h"

/* One of the two is set. */
typedef struct {
    const Decl *decl; /* define this typedef or record now */
    /* What follows mentions this integer, TYPE_BYTES or function type. It has no declaration, but
     * may need a header or a stand-in. It comes once for each mention. */
    const Type *mention;
} OrderStep;

typedef LIST(OrderStep) Order;

/* Assumes that all enums are defined, and all tags declared, before the first step. After the last,
 * the model's functions and constants can be written. `provided` marks, by kind and index, the
 * typedefs and records that some other header defines. */
Order order_definitions(Arena *arena, const Model *model, const Lowering *lowering,
                        bool *const provided[DECL_KIND_COUNT]);
