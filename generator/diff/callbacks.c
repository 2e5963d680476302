/* Changes to CUPTI's callbacks: their ids, and the structs that hold their arguments. */
#include "diff/compare.h"

static Detail record_detail(Arena *arena, const Record *record) {
    return text_detail(arena, record ? record->decl.name : NULL);
}

static void compare_callback_params(Place place, const Record *old, const Record *new) {
    Comparison *comparison = place.comparison;
    bool same_record =
        old && new ? counterpart(comparison->new.model, &old->decl) == &new->decl : old == new;
    if (!same_record || (old && map_get(&comparison->broken_names, old->decl.name))) {
        add_change(place, new ? CHANGE_CALLBACK_PARAMS : CHANGE_CALLBACK_PARAMS_GONE,
                   old ? BREAKS_BINARY : BREAKS_NOTHING, record_detail(comparison->arena, old),
                   record_detail(comparison->arena, new));
    }
}

static void compare_callback(Comparison *comparison, const Callback *old) {
    Arena *arena = comparison->arena;
    Place place = {.comparison = comparison, .table = TABLE_CALLBACKS, .name = old->name};
    const Side *side = &comparison->new;
    const Callback *new = map_get(&side->callbacks[old->domain], old->name);
    const Callback *heir = map_get_n(&side->callback_ids[old->domain], &old->id, sizeof old->id);
    if (new) {
        compare_sizes(place, CHANGE_CALLBACK_RENUMBERED, old->id, new->id);
        compare_callback_params(place, old->params, new->params);
    } else {
        add_change(place, CHANGE_REMOVED, BREAKS_BINARY, size_detail(arena, old->id), NO_DETAIL);
    }
    if (heir && heir != new) {
        add_change(place, CHANGE_CALLBACK_ID_REUSED, BREAKS_BINARY, text_detail(arena, old->name),
                   text_detail(arena, heir->name))
            ->other = arena_format(arena, "%s %u", domain_words[old->domain], old->id);
    }
}

void compare_callbacks(Comparison *comparison) {
    const Model *old = comparison->old.model;
    for (size_t i = 0; i < old->callbacks.count; i++) {
        compare_callback(comparison, &old->callbacks.items[i]);
    }
    const Model *new = comparison->new.model;
    for (size_t i = 0; i < new->callbacks.count; i++) {
        const Callback *callback = &new->callbacks.items[i];
        Place place = {.comparison = comparison, .table = TABLE_CALLBACKS, .name = callback->name};
        if (!map_get(&comparison->old.callbacks[callback->domain], callback->name)) {
            add_change(place, CHANGE_ADDED, BREAKS_NOTHING, NO_DETAIL,
                       size_detail(comparison->arena, callback->id));
        }
    }
}
