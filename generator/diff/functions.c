/* Changes to functions, to the callbacks that they raise, and to constants. */
#include "diff/compare.h"

static const Type *type_of(Arena *arena, const Function *function) {
    TypeList params = {0};
    for (size_t i = 0; i < function->params.count; i++) {
        LIST_PUSH(arena, &params, function->params.items[i].type);
    }
    return type_function(arena, function->returns, params, function->is_variadic);
}

static Detail signature_detail(Arena *arena, const Function *function) {
    Buffer call = {0};
    put_char(&call, '(');
    for (size_t i = 0; i < function->params.count; i++) {
        const Member *param = &function->params.items[i];
        put(&call, i ? ", " : "");
        type_declare(&call, param->type, param->unnamed ? "" : param->name);
    }
    if (function->is_variadic) {
        put(&call, function->params.count ? ", ...)" : "...)");
    } else {
        put(&call, function->params.count ? ")" : "void)");
    }
    Buffer text = {0};
    type_declare(&text, function->returns, buffer_finish(&call, arena));
    return text_detail(arena, buffer_finish(&text, arena));
}

/* Two parameters of one type that trade places still compile, and do the wrong thing. */
static bool params_trade_places(Arena *arena, const MemberList *old, const MemberList *new) {
    Map old_places = {0};
    for (size_t i = 0; i < old->count; i++) {
        map_put(arena, &old_places, old->items[i].name, &old->items[i]);
    }
    for (size_t i = 0; i < new->count; i++) {
        const Member *before =
            new->items[i].unnamed ? NULL : map_get(&old_places, new->items[i].name);
        if (before && !before->unnamed && (size_t)(before - old->items) != i) {
            return true;
        }
    }
    return false;
}

static bool points_to_const(const Type *type) {
    type = type_resolve(type);
    return type->kind == TYPE_POINTER && type_is_const(type->target);
}

/* Callers may be passing read-only memory, which the function is now allowed to write to. */
static bool param_loses_const(const MemberList *old, const MemberList *new) {
    for (size_t i = 0; i < old->count && i < new->count; i++) {
        if (points_to_const(old->items[i].type) && !points_to_const(new->items[i].type)) {
            return true;
        }
    }
    return false;
}

void compare_functions(Place place, const Function *old, const Function *new) {
    Arena *arena = place.comparison->arena;
    if (!text_equal(old->symbol, new->symbol)) {
        add_change(place, CHANGE_SYMBOL, true, text_detail(arena, old->symbol),
                   text_detail(arena, new->symbol));
    }
    const Type *old_type = type_of(arena, old);
    const Type *new_type = type_of(arena, new);
    bool agree = types_agree(place.comparison, old_type, new_type) &&
                 !param_loses_const(&old->params, &new->params);
    bool traded = params_trade_places(arena, &old->params, &new->params);
    if (traded || !text_equal(old_type->spelling, new_type->spelling)) {
        add_change(place, CHANGE_SIGNATURE, traded || !agree, signature_detail(arena, old),
                   signature_detail(arena, new));
    } else if (!agree) {
        compare_types(place, CHANGE_SIGNATURE, old_type, new_type, true);
    }
}

/* A toolkit's version numbers change with every release, and are meant to. */
static bool is_toolkit_version(const Decl *decl) {
    static const char *globs[] = {"*_VERSION", "*_VERSION_CODE", "*_VERSION_STR", "*_VER_*",
                                  "*_MAJOR",   "*_MINOR",        "*_PATCH",       "*_PATCHLEVEL"};
    const StringList list = {.items = globs, .count = COUNT_OF(globs)};
    return decl->api && !text_equal(decl->api, USER_API) && globs_match(&list, decl->name);
}

void compare_constants(Place place, const Constant *old, const Constant *new) {
    Detail before = constant_detail(place.comparison->arena, old);
    Detail after = constant_detail(place.comparison->arena, new);
    if (!text_equal(before.json, after.json)) {
        add_change(place, CHANGE_VALUE, !is_toolkit_version(&old->decl), before, after);
    }
    bool same_kind = old->value_kind == new->value_kind;
    if (!same_kind || old->value_kind != CONSTANT_STRING) {
        compare_types(place, CHANGE_RETYPED, old->type, new->type,
                      !same_kind || type_size(old->type) != type_size(new->type));
    }
}

static Detail record_detail(Arena *arena, const Record *record) {
    return text_detail(arena, record ? record->decl.name : NULL);
}

static void compare_callback_params(Place place, const Record *old, const Record *new) {
    Comparison *comparison = place.comparison;
    bool same_record =
        old && new ? counterpart(&comparison->new.whole, &old->decl) == &new->decl : old == new;
    if (!same_record || (old && map_get(&comparison->broken_names, old->decl.name))) {
        add_change(place, new ? CHANGE_CALLBACK_PARAMS : CHANGE_CALLBACK_PARAMS_GONE, old != NULL,
                   record_detail(comparison->arena, old), record_detail(comparison->arena, new));
    }
}

static void compare_callback(Comparison *comparison, const Callback *old) {
    Arena *arena = comparison->arena;
    Place place = {comparison, TABLE_CALLBACKS, old->name, NULL};
    const Side *side = &comparison->new;
    const Callback *new = map_get(&side->callbacks[old->domain], old->name);
    const Callback *heir = map_get_n(&side->callback_ids[old->domain], &old->id, sizeof old->id);
    if (new) {
        compare_sizes(place, CHANGE_CALLBACK_RENUMBERED, old->id, new->id);
        compare_callback_params(place, old->params, new->params);
    } else {
        add_change(place, CHANGE_REMOVED, true, size_detail(arena, old->id), NO_DETAIL);
    }
    if (heir && heir != new) {
        add_change(place, CHANGE_CALLBACK_ID_REUSED, true, text_detail(arena, old->name),
                   text_detail(arena, heir->name))
            ->other = arena_format(arena, "%s %u", domain_words[old->domain], old->id);
    }
}

void compare_callbacks(Comparison *comparison) {
    const Model *old = comparison->old.chosen;
    for (size_t i = 0; i < old->callbacks.count; i++) {
        compare_callback(comparison, &old->callbacks.items[i]);
    }
    const Model *new = comparison->new.chosen;
    for (size_t i = 0; i < new->callbacks.count; i++) {
        const Callback *callback = &new->callbacks.items[i];
        if (!map_get(&comparison->old.callbacks[callback->domain], callback->name)) {
            add_change((Place){comparison, TABLE_CALLBACKS, callback->name, NULL}, CHANGE_ADDED,
                       false, NO_DETAIL, size_detail(comparison->arena, callback->id));
        }
    }
}
