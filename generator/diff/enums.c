/* Changes to an enum. */
#include "diff/compare.h"

static const Enumerator *find_in(const Side *side, const Enum *enumeration, const char *name) {
    return map_get(&side->enumerators, name) == enumeration ? map_get(&side->numbers, name) : NULL;
}

bool report_if_rehomed(Place place, const char *name, int64_t value) {
    const Side *side = &place.comparison->new;
    Arena *arena = place.comparison->arena;
    const Enumerator *enumerator = map_get(&side->numbers, name);
    const Constant *constant = (const Constant *)model_find(&side->whole, DECL_CONSTANT, name);
    if (!enumerator && (!constant || constant->value_kind != CONSTANT_INTEGER)) {
        return false;
    }
    const Enum *home = map_get(&side->enumerators, name);
    int64_t new_value = enumerator ? enumerator->value : constant->integer;
    add_change(place, CHANGE_NAME_MOVED, false,
               text_detail(arena, place.member ? place.name : "a constant"),
               text_detail(arena, enumerator ? home->decl.name : "a constant"));
    if (value != new_value) {
        add_change(place, place.member ? CHANGE_ENUMERATOR_RENUMBERED : CHANGE_VALUE, true,
                   integer_detail(arena, value, true), integer_detail(arena, new_value, true));
    }
    return true;
}

static void compare_enumerators(Place place, const Enumerator *old, const Enumerator *new,
                                Detail old_number, Detail new_number) {
    if (old->value != new->value) {
        bool mask_grew = old->mask && (old->value & new->value) == old->value;
        add_change(place, old->sentinel ? CHANGE_SENTINEL_MOVED : CHANGE_ENUMERATOR_RENUMBERED,
                   !old->sentinel && !mask_grew, old_number, new_number);
    }
    if (old->value_type && new->value_type) {
        compare_types(place, CHANGE_VALUE_TYPE, old->value_type, new->value_type, true);
    }
    if (new->deprecated && !old->deprecated) {
        add_change(place, CHANGE_ENUMERATOR_DEPRECATED, false, NO_DETAIL, NO_DETAIL);
    }
}

/* A number is reused when all its old names have left it and another name has it now, as from
 * { A, B } to { A, C }. A program that was built with B then asks for C without knowing. */
static void find_reused_numbers(Place place, const Enum *old, const Enum *new) {
    Arena *arena = place.comparison->arena;
    Map vacated = {0};
    for (size_t i = 0; i < old->by_value.count; i++) {
        const Enumerator *before = old->by_value.items[i];
        map_put_n(arena, &vacated, &before->value, sizeof before->value,
                  before->sentinel || before->mask ? NULL : before);
    }
    for (size_t i = 0; i < new->values.count; i++) {
        const Enumerator *after = &new->values.items[i];
        const Enumerator *before = find_in(&place.comparison->old, old, after->name);
        if (before && before->value == after->value) {
            map_put_n(arena, &vacated, &before->value, sizeof before->value, NULL);
        }
    }
    for (size_t i = 0; i < new->by_value.count; i++) {
        const Enumerator *after = new->by_value.items[i];
        const Enumerator *before = map_get_n(&vacated, &after->value, sizeof after->value);
        if (before && !after->sentinel) {
            place.member = after->name;
            add_change(place, CHANGE_NUMBER_REUSED, true, text_detail(arena, before->name),
                       text_detail(arena, after->name))
                ->other = integer_detail(arena, after->value, new->is_signed).text;
        }
    }
}

static void compare_old_values(Place place, const Enum *old, const Enum *new) {
    Arena *arena = place.comparison->arena;
    for (size_t i = 0; i < old->values.count; i++) {
        const Enumerator *before = &old->values.items[i];
        const Enumerator *after = find_in(&place.comparison->new, new, before->name);
        Detail number = integer_detail(arena, before->value, old->is_signed);
        place.member = before->name;
        if (after) {
            compare_enumerators(place, before, after, number,
                                integer_detail(arena, after->value, new->is_signed));
        } else if (!report_if_rehomed(place, before->name, before->value)) {
            add_change(place, CHANGE_ENUMERATOR_REMOVED, true, number, NO_DETAIL);
        }
    }
}

void compare_enums(Place place, const Enum *old, const Enum *new) {
    Arena *arena = place.comparison->arena;
    compare_sizes(place, CHANGE_SIZE, old->size, new->size);
    if (old->is_signed != new->is_signed) {
        static const char *const signs[] = {"unsigned", "signed"};
        add_change(place, CHANGE_SIGN, false, text_detail(arena, signs[old->is_signed]),
                   text_detail(arena, signs[new->is_signed]));
    }
    compare_old_values(place, old, new);
    find_reused_numbers(place, old, new);
    for (size_t i = 0; i < new->values.count; i++) {
        const Enumerator *after = &new->values.items[i];
        if (!find_in(&place.comparison->old, old, after->name)) {
            place.member = after->name;
            add_change(place, CHANGE_ENUMERATOR_ADDED, false, NO_DETAIL,
                       integer_detail(arena, after->value, new->is_signed));
        }
    }
}
