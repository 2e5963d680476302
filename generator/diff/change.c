/* Recording changes. */
#include "diff/compare.h"
#include "json/json.h"

#include <inttypes.h>

Detail text_detail(Arena *arena, const char *text) {
    if (!text) {
        return NO_DETAIL;
    }
    Buffer json = {0};
    put_json_string(&json, text);
    return (Detail){text, buffer_finish(&json, arena)};
}

Detail integer_detail(Arena *arena, int64_t bits, bool is_signed) {
    Buffer json = {0};
    put_json_integer(&json, bits, is_signed);
    return (Detail){arena_format(arena, is_signed ? "%" PRId64 : "%" PRIu64, bits),
                    buffer_finish(&json, arena)};
}

Detail size_detail(Arena *arena, uint64_t size) {
    return integer_detail(arena, (int64_t)size, false);
}

Detail constant_detail(Arena *arena, const Constant *constant) {
    if (constant->value_kind == CONSTANT_INTEGER) {
        return integer_detail(arena, constant->integer, type_is_signed(constant->type));
    }
    Buffer buffer = {0};
    put_json_constant_value(&buffer, constant);
    const char *json = buffer_finish(&buffer, arena);
    return (Detail){json, json};
}

Change *add_change(Place place, ChangeKind kind, bool breaking, Detail old, Detail new) {
    Diff *diff = place.comparison->diff;
    Change change = {.kind = kind,
                     .table = place.table,
                     .name = place.name,
                     .member = place.member,
                     .breaking = breaking,
                     .old = old,
                     .new = new,
                     .order = diff->changes.count};
    LIST_PUSH(diff->arena, &diff->changes, change);
    return &diff->changes.items[change.order];
}

void compare_sizes(Place place, ChangeKind kind, uint64_t old, uint64_t new) {
    if (old != new) {
        Arena *arena = place.comparison->arena;
        add_change(place, kind, true, size_detail(arena, old), size_detail(arena, new));
    }
}

bool any_breaking_since(const Diff *diff, size_t first) {
    for (size_t i = first; i < diff->changes.count; i++) {
        if (diff->changes.items[i].breaking) {
            return true;
        }
    }
    return false;
}
