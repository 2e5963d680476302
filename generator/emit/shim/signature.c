/* A function's type as a hook must write it.
 *
 * Hooks are compiled with the newest release's types, and may hook a symbol that only an older one
 * declares. A type that is gone by then is replaced with one that is passed in the same way: a
 * typedef with what it stood for, an enum with an int, and a record behind a pointer with void. */
#include "emit/c/source.h"
#include "emit/shim/exports.h"

static bool all_declare(ModelList models, const Type *leaf) {
    const char *space = strrchr(leaf->written, ' ');
    const char *name = space ? space + 1 : leaf->written;
    for (size_t i = 0; i < models.count; i++) {
        const Decl *decl = model_find(models.items[i], leaf->decl->kind, name);
        if (!decl || (space && !text_equal(decl->tag, name))) {
            return false;
        }
    }
    return true;
}

static const Type *restated(Arena *arena, const Type *type, bool by_value, ModelList current);

static const Type *restated_function(Arena *arena, const Type *type, ModelList current) {
    const Type *result = restated(arena, type->target, true, current);
    TypeList params = {0};
    for (size_t i = 0; result && i < type->params.count; i++) {
        const Type *param = restated(arena, type->params.items[i], true, current);
        if (!param) {
            return NULL;
        }
        LIST_PUSH(arena, &params, param);
    }
    return result ? type_function(arena, result, params, type->is_variadic) : NULL;
}

static const Type *restated_leaf(Arena *arena, const Type *type, bool by_value, ModelList current) {
    if (type->kind == TYPE_TYPEDEF) {
        return restated(arena, type->alias->type, by_value, current);
    }
    if (type->kind == TYPE_ENUM && type_size(type) == sizeof(int)) {
        return type_leaf(arena, TYPE_INT, "int", sizeof(int), sizeof(int), true);
    }
    return by_value ? NULL : type_leaf(arena, TYPE_VOID, "void", 0, 0, false);
}

static const Type *restated_bare(Arena *arena, const Type *type, bool by_value, ModelList current) {
    const Type *target = NULL;
    switch (type->kind) {
    case TYPE_POINTER:
        target = restated(arena, type->target, false, current);
        return type_pointer(arena, target ? target : restated_leaf(arena, type, false, current));
    case TYPE_ARRAY:
        target = restated(arena, type->target, true, current);
        return target ? type_array(arena, target, type->count) : NULL;
    case TYPE_FUNCTION:
        return restated_function(arena, type, current);
    case TYPE_BOOL:
        return type_leaf(arena, TYPE_BOOL, "bool", 1, 1, false);
    case TYPE_BYTES:
        return restated_leaf(arena, type, by_value, current);
    case TYPE_ENUM:
    case TYPE_RECORD:
    case TYPE_TYPEDEF:
        return all_declare(current, type) ? type_named(arena, type->decl, type->written)
                                          : restated_leaf(arena, type, by_value, current);
    default:
        return type_leaf(arena, type->kind, type->written, type->size, type->align,
                         type->is_signed);
    }
}

/* A value's own qualifiers are no part of a signature, and would freeze a watcher's copy of it. */
static const Type *restated(Arena *arena, const Type *type, bool by_value, ModelList current) {
    const Type *bare = restated_bare(arena, type, by_value, current);
    return bare && !by_value ? type_qualified(arena, bare, type->is_const, type->is_volatile)
                             : bare;
}

const Type *hook_signature(Arena *arena, const Function *function, ModelList current) {
    Type type = c_function_type(arena, function);
    return restated_function(arena, &type, current);
}

static bool passed_differently(const Type *a, const Type *b) {
    return type_resolve(a)->kind != type_resolve(b)->kind || type_size(a) != type_size(b);
}

bool signatures_differ(const Function *a, const Function *b) {
    bool differ = a->params.count != b->params.count || passed_differently(a->returns, b->returns);
    for (size_t i = 0; !differ && i < a->params.count; i++) {
        differ = passed_differently(a->params.items[i].type, b->params.items[i].type);
    }
    return differ;
}
