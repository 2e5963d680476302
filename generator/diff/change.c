/* Recording changes. */
#include "diff/compare.h"
#include "emit/json/json.h"

#include <inttypes.h>

Value text_value(Arena *arena, const char *text) {
    if (!text) {
        return NO_VALUE;
    }
    Buffer json = {0};
    put_json_string(&json, text);
    return (Value){text, buffer_finish(&json, arena)};
}

Value integer_value(Arena *arena, int64_t bits, bool is_signed) {
    Buffer json = {0};
    put_json_integer(&json, bits, is_signed);
    return (Value){arena_format(arena, is_signed ? "%" PRId64 : "%" PRIu64, bits),
                   buffer_finish(&json, arena)};
}

Value size_value(Arena *arena, uint64_t size) {
    return integer_value(arena, (int64_t)size, false);
}

Value constant_value(Arena *arena, const Constant *constant) {
    if (constant->value_kind == CONSTANT_INTEGER) {
        return integer_value(arena, constant->integer, type_is_signed(constant->type));
    }
    Buffer buffer = {0};
    put_json_constant_value(&buffer, constant);
    const char *json = buffer_finish(&buffer, arena);
    return (Value){json, json};
}

Change *add_change(Place place, ChangeKind kind, bool breaking, Value old, Value new) {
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
        add_change(place, kind, true, size_value(arena, old), size_value(arena, new));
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
