#include "emit/rust/plan.h"

#include "emit/rust/names.h"

enum {
    WIDEST_INTEGER = 16,
    /* Larger records go through memory, whatever they hold. */
    MOST_IN_MIXED_REGISTERS = 16,
    MOST_IN_VECTOR_REGISTERS = 64,
};

static uint64_t min(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t round_up(uint64_t value, uint64_t align) {
    return (value + align - 1) / align * align;
}

bool is_foreign(const Type *leaf) {
    return leaf->kind == TYPE_BYTES || (leaf->kind == TYPE_FLOAT && leaf->size != sizeof(float) &&
                                        leaf->size != sizeof(double));
}

uint64_t rust_align(const Type *type) {
    type = type_element(type);
    uint64_t align = type_align(type) ? type_align(type) : 1;
    if (is_foreign(type)) {
        /* It is made of the widest integers that divide both its size and its alignment. */
        uint64_t bounds = type->size | align | WIDEST_INTEGER;
        return bounds & -bounds;
    }
    return align;
}

static Holdings holdings(const Plan *plans, const Type *type) {
    type = type_element(type);
    return type->kind == TYPE_RECORD  ? plans[type->decl->index].holds
           : is_foreign(type)         ? HOLDS_FOREIGN
           : type->kind == TYPE_FLOAT ? HOLDS_FLOAT
                                      : 0;
}

bool can_pass(const Plan *plans, const Type *type) {
    type = type_resolve(type);
    if (type->kind != TYPE_RECORD) {
        return !is_foreign(type);
    }
    /* Bytes travel in integer registers, where C may use others for what they stand for. */
    Holdings holds = holdings(plans, type);
    uint64_t size = type->record->size;
    bool pads_floats = (holds & HOLDS_PADDING) && (holds & HOLDS_FLOAT);
    return !type->record->is_opaque && !(pads_floats && size <= MOST_IN_MIXED_REGISTERS) &&
           !((holds & HOLDS_FOREIGN) && size <= MOST_IN_VECTOR_REGISTERS);
}

/* One record being planned. */
typedef struct {
    Arena *arena;
    const Plan *plans;
    const Record *record;
    Plan *plan;
    Scope scope;
    uint64_t end; /* of the slots so far */
    size_t bit_slots, padding_slots;
} Planner;

static bool has_repr_align(const Planner *planner, const Member *field) {
    return holdings(planner->plans, field->type) & HOLDS_REPR_ALIGN;
}

/* Whether neither the field's own alignment nor a packed record can put it in its place. */
static bool is_misplaced(const Planner *planner, const Member *field) {
    uint64_t align = rust_align(field->type);
    uint64_t limit = planner->record->align;
    return field->offset % min(align, limit) != 0 ||
           (align > limit && has_repr_align(planner, field));
}

static void choose_repr(Planner *planner) {
    const Record *record = planner->record;
    uint64_t strictest = 1;
    for (size_t i = 0; i < record->fields.count; i++) {
        const Member *field = &record->fields.items[i];
        if (!field->bit_width && !is_misplaced(planner, field) &&
            rust_align(field->type) > strictest) {
            strictest = rust_align(field->type);
        }
    }
    planner->plan->packed = strictest > record->align ? record->align : 0;
    planner->plan->aligned = strictest < record->align ? record->align : 0;
    planner->plan->holds = planner->plan->aligned ? HOLDS_REPR_ALIGN : 0;
}

static void add_slot(Planner *planner, Slot slot) {
    LIST_PUSH(planner->arena, &planner->plan->slots, slot);
    planner->end = slot.offset + slot.size > planner->end ? slot.offset + slot.size : planner->end;
}

static const char *numbered(Planner *planner, const char *stem, size_t *count) {
    return scope_invent(&planner->scope, arena_format(planner->arena, "%s%zu", stem, (*count)++));
}

static void add_padding(Planner *planner, uint64_t until) {
    uint64_t start = planner->record->is_union ? 0 : planner->end;
    const char *name = numbered(planner, "_padding", &planner->padding_slots);
    add_slot(planner,
             (Slot){.kind = SLOT_PADDING, .name = name, .offset = start, .size = until - start});
    planner->plan->holds |= HOLDS_PADDING;
}

/* Makes sure that what comes next, with that alignment, lands on `offset`. */
static void advance_to(Planner *planner, uint64_t offset, uint64_t align) {
    if (round_up(planner->end, align) < offset) {
        add_padding(planner, offset);
    }
}

static void add_field(Planner *planner, size_t index) {
    const Member *field = &planner->record->fields.items[index];
    Plan *plan = planner->plan;
    bool is_wrapped =
        is_misplaced(planner, field) || (plan->packed && has_repr_align(planner, field));
    advance_to(planner, field->offset,
               is_wrapped ? 1 : min(rust_align(field->type), planner->record->align));
    add_slot(planner, (Slot){SLOT_FIELD, plan->names[index], field->offset, type_size(field->type),
                             index, 1, is_wrapped});
    plan->holds |= holdings(planner->plans, field->type) & (is_wrapped ? ~HOLDS_REPR_ALIGN : ~0);
}

/* Bit-fields share a slot as long as no whole byte lies between them. */
static void add_bit_field(Planner *planner, size_t index) {
    const Member *field = &planner->record->fields.items[index];
    Plan *plan = planner->plan;
    Slot slot = {.kind = SLOT_BITS, .offset = field->offset, .first = index};
    const Slot *last = plan->slots.count ? &plan->slots.items[plan->slots.count - 1] : NULL;
    if (last && last->kind == SLOT_BITS && field->offset <= last->offset + last->size) {
        slot = plan->slots.items[--plan->slots.count];
    } else {
        advance_to(planner, field->offset, 1);
        slot.name = numbered(planner, "_bits", &planner->bit_slots);
    }
    uint64_t size = round_up(field->bit_offset + field->bit_width, 8) / 8 - slot.offset;
    slot.size = size > slot.size ? size : slot.size;
    slot.count++;
    add_slot(planner, slot);
    plan->setters[index] =
        scope_invent(&planner->scope, arena_format(planner->arena, "set_%s", field->name));
}

static void plan_slots(Planner *planner) {
    const Record *record = planner->record;
    Plan *plan = planner->plan;
    plan->names = NEW_ARRAY(planner->arena, const char *, record->fields.count);
    plan->setters = NEW_ARRAY(planner->arena, const char *, record->fields.count);
    for (size_t i = 0; i < record->fields.count; i++) {
        plan->names[i] = scope_spell(&planner->scope, record->fields.items[i].name);
        (record->fields.items[i].bit_width ? add_bit_field : add_field)(planner, i);
    }
    advance_to(planner, record->size, record->align);
    if (record->is_union && plan->slots.count == 0) {
        add_padding(planner, 0);
    }
}

static void plan_record(Arena *arena, Plan *plans, const Record *record) {
    Plan *plan = &plans[record->decl.index];
    if (plan->is_done || record->is_opaque) {
        return;
    }
    plan->is_done = true;
    for (size_t i = 0; i < record->fields.count; i++) {
        const Type *held = type_element(record->fields.items[i].type);
        if (held->kind == TYPE_RECORD) {
            plan_record(arena, plans, held->record);
        }
    }
    Planner planner = {.arena = arena, .plans = plans, .record = record, .plan = plan};
    planner.scope = scope_of_members(arena, &record->fields);
    choose_repr(&planner);
    plan_slots(&planner);
}

Plan *plan_records(Arena *arena, const Model *model) {
    Plan *plans = NEW_ARRAY(arena, Plan, model->records.count);
    for (size_t i = 0; i < model->records.count; i++) {
        plan_record(arena, plans, model->records.items[i]);
    }
    return plans;
}
