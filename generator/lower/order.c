/* Sorts definitions so that each comes after what it needs.
 *
 * The model is sorted by name, and C reads from the top. A typedef must be defined before any
 * mention of it, but a record only before a use of its size: as a field, or as an array's element.
 * So the walk goes depth first from each declaration, carries along whether the size is needed, and
 * adds a declaration once all below it are added. For `struct a { b_t b; struct c *c; }` with
 * `typedef struct b b_t`, it gives b_t, struct b, struct a; struct c may come at any time. Records
 * that point to each other thus make no cycle. */
#include "lower/order.h"

typedef struct {
    Arena *arena;
    Order order;
    bool *seen[DECL_KIND_COUNT];
} Sorter;

static void need_type(Sorter *sorter, const Type *type, bool with_size);

static bool is_first_visit(Sorter *sorter, const Decl *decl) {
    bool *seen = &sorter->seen[decl->kind][decl->index];
    bool is_first = !*seen;
    *seen = true;
    return is_first;
}

/* An anonymous member is written inside its holder, so what it needs, the holder needs. */
static void need_fields(Sorter *sorter, const Record *record) {
    for (size_t i = 0; i < record->fields.count; i++) {
        const Member *field = &record->fields.items[i];
        if (field->unnamed) {
            need_fields(sorter, type_resolve(field->type)->record);
        } else {
            need_type(sorter, field->type, true);
        }
    }
}

static void need_record(Sorter *sorter, const Record *record) {
    if (!record->is_opaque && is_first_visit(sorter, &record->decl)) {
        need_fields(sorter, record);
        LIST_PUSH(sorter->arena, &sorter->order, (OrderStep){.decl = &record->decl});
    }
}

static void need_typedef(Sorter *sorter, const Typedef *alias) {
    if (is_first_visit(sorter, &alias->decl)) {
        /* gcc applies a typedef's own alignment only to a type that it already knows. */
        need_type(sorter, alias->type, alias->align != 0);
        LIST_PUSH(sorter->arena, &sorter->order, (OrderStep){.decl = &alias->decl});
    }
}

static void need_type(Sorter *sorter, const Type *type, bool with_size) {
    for (size_t i = 0; i < type->params.count; i++) {
        need_type(sorter, type->params.items[i], false);
    }
    if (type->kind == TYPE_INT || type->kind == TYPE_BYTES || type->kind == TYPE_FUNCTION) {
        LIST_PUSH(sorter->arena, &sorter->order, (OrderStep){.mention = type});
    }
    if (type->target) {
        need_type(sorter, type->target, type->kind == TYPE_ARRAY);
    } else if (type->kind == TYPE_TYPEDEF) {
        need_typedef(sorter, type->alias);
    }
    if (with_size && type_resolve(type)->kind == TYPE_RECORD) {
        need_record(sorter, type_resolve(type)->record);
    }
}

static void need_signature(Sorter *sorter, const Function *function) {
    TypeList params = {0};
    for (size_t i = 0; i < function->params.count; i++) {
        LIST_PUSH(sorter->arena, &params, function->params.items[i].type);
    }
    need_type(sorter,
              type_function(sorter->arena, function->returns, params, function->is_variadic),
              false);
}

Order order_definitions(Arena *arena, const Model *model, const Lowering *lowering,
                        bool *const provided[DECL_KIND_COUNT]) {
    Sorter sorter = {.arena = arena};
    sorter.seen[DECL_TYPEDEF] = NEW_ARRAY(arena, bool, model->typedefs.count);
    sorter.seen[DECL_RECORD] = NEW_ARRAY(arena, bool, model->records.count);
    for (size_t i = 0; i < model->typedefs.count; i++) {
        sorter.seen[DECL_TYPEDEF][i] = provided[DECL_TYPEDEF][i];
    }
    for (size_t i = 0; i < model->records.count; i++) {
        sorter.seen[DECL_RECORD][i] = provided[DECL_RECORD][i] || lowering->layouts[i].is_anonymous;
    }
    for (size_t i = 0; i < model->typedefs.count; i++) {
        need_typedef(&sorter, model->typedefs.items[i]);
    }
    for (size_t i = 0; i < model->records.count; i++) {
        need_record(&sorter, model->records.items[i]);
    }
    for (size_t i = 0; i < model->constants.count; i++) {
        need_type(&sorter, model->constants.items[i]->type, false);
    }
    for (size_t i = 0; i < model->variables.count; i++) {
        need_type(&sorter, model->variables.items[i]->type, false);
    }
    for (size_t i = 0; i < model->functions.count; i++) {
        need_signature(&sorter, model->functions.items[i]);
    }
    return sorter.order;
}
