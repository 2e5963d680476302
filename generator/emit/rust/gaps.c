/* What C can say and Rust cannot. */
#include "emit/rust/crate.h"

#include <inttypes.h>

static bool can_pass(const Crate *crate, const Type *type) {
    const Type *resolved = type_resolve(type);
    bool is_opaque = resolved->kind == TYPE_RECORD && resolved->record->is_opaque;
    bool has_padding = held_repr(crate->reprs, type)->has_padding;
    return !is_opaque && !bytes_move_exotics(&crate->lowering, type) &&
           !(has_padding && padding_moves_floats(&crate->lowering, type));
}

static const char *passing_obstacle(const Crate *crate, const Type *type) {
    return can_pass(crate, type)
               ? NULL
               : arena_format(crate->arena, "Rust cannot pass '%s' by value", type->spelling);
}

static const char *result_obstacle(const Crate *crate, const Type *result, bool is_only_variadic) {
    return is_only_variadic ? "Rust needs a parameter before '...'"
                            : passing_obstacle(crate, result);
}

const char *rust_call_obstacle(const Crate *crate, const Type *function_type) {
    const TypeList *params = &function_type->params;
    const char *obstacle = result_obstacle(crate, function_type->target,
                                           function_type->is_variadic && params->count == 0);
    for (size_t i = 0; !obstacle && i < params->count; i++) {
        obstacle = passing_obstacle(crate, params->items[i]);
    }
    return obstacle;
}

const char *rust_function_obstacle(const Crate *crate, const Function *function) {
    const MemberList *params = &function->params;
    const char *obstacle =
        result_obstacle(crate, function->returns, function->is_variadic && params->count == 0);
    for (size_t i = 0; !obstacle && i < params->count; i++) {
        obstacle = passing_obstacle(crate, params->items[i].type);
    }
    return obstacle;
}

const char *rust_constant_obstacle(const Crate *crate, const Constant *constant) {
    const Type *type = type_resolve(constant->type);
    if (is_exotic(type)) {
        return arena_format(crate->arena, "Rust has no '%s'", type->spelling);
    }
    bool points_to_code =
        type->kind == TYPE_POINTER && type_resolve(type->target)->kind == TYPE_FUNCTION;
    if (points_to_code && constant->integer != 0) {
        return "a constant function pointer in Rust must point to a function";
    }
    return NULL;
}

/* The obstacle to calling a function type that is written anywhere inside `type`. */
static const char *nested_obstacle(const Crate *crate, const Type *type) {
    const char *obstacle = type->kind == TYPE_FUNCTION ? rust_call_obstacle(crate, type) : NULL;
    for (size_t i = 0; !obstacle && i < type->params.count; i++) {
        obstacle = nested_obstacle(crate, type->params.items[i]);
    }
    return obstacle || !type->target ? obstacle : nested_obstacle(crate, type->target);
}

static void warn_of_callee(const Crate *crate, const Decl *decl, const Type *type) {
    const char *obstacle = nested_obstacle(crate, type);
    if (obstacle) {
        warning("in Rust, %s '%s' has c_void in place of a function type: %s",
                decl_kind_words[decl->kind], decl->name, obstacle);
    }
}

static void warn_of_callees(const Crate *crate, const Decl *decl, const MemberList *members) {
    for (size_t i = 0; i < members->count; i++) {
        warn_of_callee(crate, decl, members->items[i].type);
    }
}

static void warn_if_left_out(const Decl *decl, const char *obstacle) {
    if (obstacle) {
        warning("%s '%s' is left out of the Rust crate: %s", decl_kind_words[decl->kind],
                decl->name, obstacle);
    }
}

static void warn_of_typedef(const Crate *crate, const Typedef *alias) {
    warn_of_callee(crate, &alias->decl, alias->type);
    uint64_t align = alias->align ? alias->align : type_align(alias->type);
    if (align && align != rust_align(alias->type)) {
        warning("in Rust, typedef '%s' has alignment %" PRIu64 ", not %" PRIu64
                "; records that hold it are still exact",
                alias->decl.name, rust_align(alias->type), align);
    }
}

void rust_warn_of_gaps(const Crate *crate) {
    const Model *model = crate->model;
    for (size_t i = 0; i < model->records.count; i++) {
        warn_of_callees(crate, &model->records.items[i]->decl, &model->records.items[i]->fields);
    }
    for (size_t i = 0; i < model->typedefs.count; i++) {
        warn_of_typedef(crate, model->typedefs.items[i]);
    }
    for (size_t i = 0; i < model->functions.count; i++) {
        const Function *function = model->functions.items[i];
        warn_if_left_out(&function->decl, rust_function_obstacle(crate, function));
        warn_of_callee(crate, &function->decl, function->returns);
        warn_of_callees(crate, &function->decl, &function->params);
    }
    for (size_t i = 0; i < model->constants.count; i++) {
        const Constant *constant = model->constants.items[i];
        warn_if_left_out(&constant->decl, rust_constant_obstacle(crate, constant));
    }
}
