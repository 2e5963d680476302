/* Pairs the declarations of two models, and hands each pair on. */
#include "diff/compare.h"
#include "model/select.h"

static Side index_side(Arena *arena, const Model *model) {
    Side side = {.chosen = model, .whole = *model};
    for (size_t i = 0; i < model->enums.count; i++) {
        const Enum *enumeration = model->enums.items[i];
        for (size_t j = 0; j < enumeration->values.count; j++) {
            const Enumerator *enumerator = &enumeration->values.items[j];
            map_put(arena, &side.enumerators, enumerator->name, enumeration);
            map_put(arena, &side.numbers, enumerator->name, enumerator);
        }
    }
    for (size_t i = 0; i < model->callbacks.count; i++) {
        Callback *copy = NEW(arena, Callback); /* selecting moves the originals */
        *copy = model->callbacks.items[i];
        map_put(arena, &side.callbacks[copy->domain], copy->name, copy);
        map_put_n(arena, &side.callback_ids[copy->domain], &copy->id, sizeof copy->id, copy);
    }
    return side;
}

static void compare_bodies(Place place, const Decl *old, const Decl *new) {
    if (old->kind == DECL_ENUM) {
        compare_enums(place, (const Enum *)old, (const Enum *)new);
    } else if (old->kind == DECL_RECORD) {
        pair_records(place.comparison, (const Record *)old, (const Record *)new, place.name);
    } else if (old->kind == DECL_FUNCTION) {
        compare_functions(place, (const Function *)old, (const Function *)new);
    } else if (old->kind == DECL_CONSTANT) {
        compare_constants(place, (const Constant *)old, (const Constant *)new);
    } else {
        const Typedef *before = (const Typedef *)old;
        const Typedef *after = (const Typedef *)new;
        compare_types(place, CHANGE_RETYPED, before->type, after->type, true);
        if (before->align || after->align) {
            compare_sizes(place, CHANGE_ALIGNMENT,
                          before->align ? before->align : type_align(before->type),
                          after->align ? after->align : type_align(after->type));
        }
    }
}

/* Code that uses a name which moved gets the other declaration, so that one is compared too. */
static void compare_names(Place place, const Decl *old, const Decl *new) {
    Comparison *comparison = place.comparison;
    Arena *arena = comparison->arena;
    for (size_t i = 0; i < decl_name_count(old); i++) {
        const char *name = decl_name(old, i);
        const Decl *owner = model_find(&comparison->new.whole, old->kind, name);
        if (!owner) {
            add_change(place, CHANGE_NAME_REMOVED, true, text_detail(arena, name), NO_DETAIL);
        } else if (owner != new) {
            Place moved = {comparison, place.table, name, NULL};
            add_change(moved, CHANGE_NAME_MOVED, true, text_detail(arena, lasting_name(old)),
                       text_detail(arena, lasting_name(owner)));
            compare_bodies(moved, old, owner);
        }
    }
    for (size_t i = 0; i < decl_name_count(new); i++) {
        const char *name = decl_name(new, i);
        if (!model_find(&comparison->old.whole, old->kind, name)) {
            add_change(place, CHANGE_NAME_ADDED, false, NO_DETAIL, text_detail(arena, name));
        }
    }
}

/* Such a record is compared through the field or typedef that holds it. */
static bool is_nameless_record(const Decl *decl) {
    return decl->kind == DECL_RECORD && !decl->spelling;
}

static Detail summary(Arena *arena, const Decl *decl) {
    return decl->kind == DECL_CONSTANT ? constant_detail(arena, (const Constant *)decl) : NO_DETAIL;
}

static void report_removal(Place place, const Decl *old) {
    const Constant *constant = old->kind == DECL_CONSTANT ? (const Constant *)old : NULL;
    if (!constant || constant->value_kind != CONSTANT_INTEGER ||
        !report_if_rehomed(place, old->name, constant->integer)) {
        add_change(place, CHANGE_REMOVED, true, summary(place.comparison->arena, old), NO_DETAIL);
    }
}

static void compare_old_decl(Comparison *comparison, const Decl *old) {
    const Decl *new = counterpart(&comparison->new.whole, old);
    Place place = {comparison, (int)old->kind, old->name, NULL};
    if (!new) {
        report_removal(place, old);
        return;
    }
    const Decl *owner = model_find(&comparison->new.whole, old->kind, old->name);
    place.name = owner && owner != new ? new->name : old->name;
    compare_bodies(place, old, new);
    compare_names(place, old, new);
    if (new->deprecated && !old->deprecated) {
        add_change(place, CHANGE_DEPRECATED, false, NO_DETAIL, NO_DETAIL);
    }
}

static void compare_table(Comparison *comparison, DeclKind kind) {
    for (size_t i = 0; i < model_count(comparison->old.chosen, kind); i++) {
        const Decl *old = model_decl(comparison->old.chosen, kind, i);
        if (!is_nameless_record(old)) {
            compare_old_decl(comparison, old);
        }
    }
    for (size_t i = 0; i < model_count(comparison->new.chosen, kind); i++) {
        const Decl *new = model_decl(comparison->new.chosen, kind, i);
        if (!is_nameless_record(new) && !counterpart(&comparison->old.whole, new)) {
            add_change((Place){comparison, (int)kind, new->name, NULL}, CHANGE_ADDED, false,
                       NO_DETAIL, summary(comparison->arena, new));
        }
    }
}

static bool choose(Model *old, Model *new, const StringList *only, Error *error) {
    StringList not_in_old = {0};
    StringList not_in_new = {0};
    model_keep_matching(old, only, &not_in_old);
    model_keep_matching(new, only, &not_in_new);
    for (size_t i = 0; i < not_in_old.count; i++) {
        if (strings_contain(&not_in_new, not_in_old.items[i])) {
            return FAIL(error,
                        "--only '%s' matches nothing on either side: check its spelling, and --api",
                        not_in_old.items[i]);
        }
    }
    return true;
}

bool diff_models(Model *old, Model *new, const StringList *only, Diff *diff, Error *error) {
    Arena *arena = old->arena;
    *diff = (Diff){.arena = arena};
    Comparison comparison = {
        .arena = arena, .diff = diff, .old = index_side(arena, old), .new = index_side(arena, new)};
    if (only->count && !choose(old, new, only, error)) {
        return false;
    }
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        if (kind != DECL_GROUP) { /* its members are compared as constants */
            compare_table(&comparison, kind);
        }
    }
    for (size_t i = 0; i < comparison.pairs.count; i++) {
        compare_records(&comparison, comparison.pairs.items[i]);
    }
    compare_callbacks(&comparison);
    find_affected_functions(&comparison);
    diff_finish(diff);
    return true;
}
