/* How Rust is made to lay out each record exactly as C does. */
#pragma once

#include "model/model.h"

typedef enum { SLOT_FIELD, SLOT_BITS, SLOT_PADDING } SlotKind;

/* One field of the Rust record. */
typedef struct {
    SlotKind kind;
    const char *name;
    uint64_t offset, size;
    size_t first, count; /* the members that it holds: one field, or a run of bit-fields */
    bool is_wrapped;     /* in Unaligned, since Rust cannot put its type at this offset */
} Slot;

/* What a type holds by value, at any depth. */
typedef enum {
    HOLDS_REPR_ALIGN = 1, /* which a packed record must not */
    HOLDS_FLOAT = 2,
    HOLDS_PADDING = 4,
    HOLDS_FOREIGN = 8, /* the bytes of a type that Rust lacks */
} Holdings;

typedef struct {
    LIST(Slot) slots;
    const char **names;       /* of the members: fields and bit-field getters */
    const char **setters;     /* of the members that are bit-fields */
    uint64_t packed, aligned; /* N of repr(packed(N)) or repr(align(N)); at most one is not zero */
    Holdings holds;
    bool is_done;
} Plan;

/* By the records' indexes. */
Plan *plan_records(Arena *arena, const Model *model);

/* Whether Rust lacks this number type: long double, vectors, _Complex. */
bool is_foreign(const Type *leaf);

/* The alignment of the Rust type, which unlike C's cannot be changed by a typedef. */
uint64_t rust_align(const Type *type);

/* Whether Rust passes and returns a value of this type as C does. */
bool can_pass(const Plan *plans, const Type *type);
