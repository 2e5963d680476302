/* Prints cudesc_enums.c. It refers to no record or type, so a program that uses one enum links
 * only that enum.
 *
 * Each enum gets an index from a value to its enumerator. Most values lie close together, and
 * those go in `slots`, an array indexed by the value. The far ones go in `sorted`, for a binary
 * search. In { A = 1, B = 2, D = 4, FORCE_INT = 0x7fffffff }, `slots` covers 1 to 4 with a gap at
 * 3, and `sorted` has FORCE_INT. A set of flags has all its values in `sorted` too, since printing
 * A|D walks them in order. */
#include "emit/c/tables.h"

#include <inttypes.h>

enum { SLOTS_PER_VALUE = 16, NUMBERS_PER_LINE = 20 };

/* The entries of an enum's `by_value`, from `start` up to `end`, that go in `slots`. */
typedef struct {
    size_t start, end;
} Window;

static uint64_t bits_at(const Enum *enumeration, size_t place) {
    return (uint64_t)enumeration->by_value.items[place]->value;
}

static size_t declared_place(const Enum *enumeration, size_t place) {
    return (size_t)(enumeration->by_value.items[place] - enumeration->values.items);
}

/* The longest run of values that needs at most SLOTS_PER_VALUE slots for each value of the enum.
 * A slot has 16 bits, so an enum with more enumerators than that gets no slots. */
static Window densest_window(const Enum *enumeration) {
    size_t count = enumeration->values.count < UINT16_MAX ? enumeration->by_value.count : 0;
    Window best = {0};
    for (size_t start = 0, last = 0; last < count; last++) {
        while (bits_at(enumeration, last) - bits_at(enumeration, start) > SLOTS_PER_VALUE * count) {
            start++;
        }
        if (last + 1 - start > best.end - best.start) {
            best = (Window){start, last + 1};
        }
    }
    return best;
}

static void put_listed(Buffer *out, size_t place, size_t number) {
    putf(out, place % NUMBERS_PER_LINE ? " %zu," : "\n    %zu,", number);
}

static void put_slots(Buffer *out, Buffer *index, const Enum *enumeration, Window window,
                      const char *stem) {
    if (window.start == window.end) {
        return;
    }
    uint64_t first = bits_at(enumeration, window.start);
    size_t span = 0;
    putf(out, "static const uint16_t slots_%s[] = {", stem);
    for (size_t i = window.start; i < window.end; span++) {
        bool is_taken = bits_at(enumeration, i) == first + span;
        put_listed(out, span, is_taken ? 1 + declared_place(enumeration, i++) : 0);
    }
    put(out, "\n};\n");
    putf(index, ".first = %" PRIu64 "U, .span = %zu, .slots = slots_%s, ", first, span, stem);
}

static void put_sorted(Buffer *out, Buffer *index, const Enum *enumeration, Window left_out,
                       const char *stem) {
    size_t count = 0;
    if (left_out.end - left_out.start < enumeration->by_value.count) {
        putf(out, "static const uint32_t sorted_%s[] = {", stem);
        for (size_t i = 0; i < enumeration->by_value.count; i++) {
            if (i < left_out.start || i >= left_out.end) {
                put_listed(out, count++, declared_place(enumeration, i));
            }
        }
        put(out, "\n};\n");
        putf(index, ".sorted = sorted_%s, ", stem);
    }
    putf(index, ".sorted_count = %zu", count);
}

static void put_values(Tables *tables, const Enum *enumeration, const char *stem) {
    static const char *const accesses[] = {
        [ACCESS_UNKNOWN] = "",
        [ACCESS_READ] = ", .access = CUDESC_ACCESS_READ",
        [ACCESS_WRITE] = ", .access = CUDESC_ACCESS_WRITE",
        [ACCESS_READ_WRITE] = ", .access = CUDESC_ACCESS_READ_WRITE",
    };
    Buffer *out = tables->out;
    for (size_t i = 0; i < enumeration->values.count; i++) {
        define_name(tables, enumeration->values.items[i].name);
    }
    putf(out, "static const cudesc_enumerator values_%s[] = {\n", stem);
    for (size_t i = 0; i < enumeration->values.count; i++) {
        const Enumerator *value = &enumeration->values.items[i];
        putf(out, "    {.name = name_%s, .value = ", value->name);
        put_c_integer(out, value->value, true);
        put(out, accesses[value->access]);
        put_flag(out, "is_alias", value->alias_of != NULL);
        put_flag(out, "is_sentinel", value->sentinel);
        put_flag(out, "is_mask", value->mask);
        put_flag(out, "is_deprecated", value->deprecated);
        put(out, "},\n");
    }
    put(out, "};\n");
}

static void put_enum(Tables *tables, const Enum *enumeration) {
    const Decl *decl = &enumeration->decl;
    const char *stem =
        arena_format(tables->arena, "%c_%s", decl_kind_words[decl->kind][0], decl->name);
    Buffer descriptor = {0};
    open_descriptor(&descriptor, tables, decl);
    putf(&descriptor, ", .size = %" PRIu64, enumeration->size);
    put_flag(&descriptor, "is_signed", enumeration->is_signed);
    put_flag(&descriptor, "is_flags", enumeration->is_flags);
    put_flag(&descriptor, "is_group", decl->kind == DECL_GROUP);
    if (enumeration->values.count > 0) {
        put_values(tables, enumeration, stem);
        putf(&descriptor, ",\n    .values = values_%s, .value_count = %zu", stem,
             enumeration->values.count);
    }
    Window window = densest_window(enumeration);
    put(&descriptor, ",\n    .index = {");
    put_slots(tables->out, &descriptor, enumeration, window, stem);
    put_sorted(tables->out, &descriptor, enumeration, enumeration->is_flags ? (Window){0} : window,
               stem);
    if (has_value_types(enumeration)) {
        putf(&descriptor, ", .value_types = %zu", value_types_row(tables->model, enumeration));
    }
    put(tables->out, buffer_text(&descriptor));
    put(tables->out, "}};\n\n");
    buffer_free(&descriptor);
}

void put_enum_tables(Tables *tables) {
    const Model *model = tables->model;
    for (size_t i = 0; i < model->enums.count; i++) {
        put_enum(tables, model->enums.items[i]);
    }
    for (size_t i = 0; i < model->groups.count; i++) {
        put_enum(tables, model->groups.items[i]);
    }
    put_table(tables, DECL_ENUM);
    put_table(tables, DECL_GROUP);
    putf(tables->out, "const cudesc_enum *const cudesc_activity_kinds = %s;\n\n",
         model_find_enum(model, "CUpti_ActivityKind") ? "CUDESC_ENUM(CUpti_ActivityKind)" : "NULL");
    put_name_index(tables, DECL_ENUM);
}
