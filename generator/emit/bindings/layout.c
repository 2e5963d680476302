/* Writes a record so that a compiler arrives at the model's offsets. One that C's own rules lay out
 * is written plainly. Any other is packed, with its padding and alignment spelled out. */
#include "emit/bindings/binder.h"

#include <inttypes.h>

enum { INDENT = 4, MOST_BYTES_IN_REGISTERS = 16 };

typedef struct {
    Binder *binder;
    const Record *record;
    const Record *scope; /* the record whose names these are: an anonymous member's holder */
    int indent;
    bool is_packed;
    uint64_t align;    /* as written: 1 inside a packed holder, which places it by padding */
    uint64_t bit;      /* the first that is free */
    uint64_t unit_end; /* on Windows: the end of the bit-fields' current unit, in bits */
    uint64_t unit_size;
} Body;

static void put_record(Binder *binder, const Record *record, const Body *holder,
                       const char *qualifiers);

static uint64_t round_up(uint64_t value, uint64_t align) {
    return align ? (value + align - 1) / align * align : value;
}

static uint64_t greater(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static uint64_t natural_align(const Record *record) {
    uint64_t align = 1;
    for (size_t i = 0; i < record->fields.count; i++) {
        align = greater(align, type_align(record->fields.items[i].type));
    }
    return align;
}

/* The alignment that moves a field from `free` to its offset, or zero if there is none. */
static uint64_t placing_align(const Record *record, const Member *field, uint64_t free) {
    for (uint64_t align = type_align(field->type); align && align <= record->align; align *= 2) {
        if (round_up(free, align) == field->offset) {
            return align;
        }
    }
    return 0;
}

static bool is_plain(const Record *record) {
    uint64_t end = 0;
    for (size_t i = 0; i < record->fields.count; i++) {
        const Member *field = &record->fields.items[i];
        uint64_t align = placing_align(record, field, record->is_union ? 0 : end);
        if (field->bit_width || !align || (field->unnamed && align != type_align(field->type))) {
            return false;
        }
        end = greater(end, field->offset + type_size(field->type));
    }
    return round_up(end, record->align) == record->size;
}

static void put_padding_bytes(Body *body, uint64_t count) {
    putf(body->binder->out, "%*sunsigned char cudesc_padding%zu[%" PRIu64 "];\n", body->indent, "",
         body->binder->padding_count++, count);
}

static void pad_bits(Body *body, uint64_t unit_size, uint64_t to) {
    if (to > body->bit) {
        const char *type =
            unit_size > sizeof(uint64_t)
                ? "unsigned __int128"
                : arena_format(body->binder->arena, "uint%" PRIu64 "_t", unit_size * 8);
        putf(body->binder->out, "%*s%s : %" PRIu64 ";\n", body->indent, "", type, to - body->bit);
        body->bit = to;
    }
}

/* Ends any run of bit-fields, and fills up to that byte. */
static void pad_to_byte(Body *body, uint64_t offset) {
    pad_bits(body, body->unit_size, body->unit_end);
    uint64_t free = round_up(body->bit, 8) / 8;
    if (offset > free) {
        put_padding_bytes(body, offset - free);
        body->bit = offset * 8;
    }
}

/* How many fields, from `first` on, a unit at that byte would hold; zero if it cannot be there. */
static size_t unit_holds(const Record *record, const Member *first, uint64_t start) {
    uint64_t size = type_size(first->type);
    uint64_t end = (start + size) * 8;
    const Member *field = first;
    const Member *last = &record->fields.items[record->fields.count - 1];
    while (field <= last && field->bit_width && type_size(field->type) == size &&
           field->bit_offset + field->bit_width <= end) {
        field++;
    }
    uint64_t next = field <= last ? field->offset : record->size;
    return start + size <= next ? (size_t)(field - first) : 0;
}

/* Windows keeps bit-fields in units the size of their type. The model does not say where a unit
 * starts, so the place that holds the most fields is taken. */
static void start_unit(Body *body, const Member *field) {
    uint64_t size = type_size(field->type);
    uint64_t free = round_up(greater(body->bit, body->unit_end), 8) / 8;
    uint64_t best = field->offset;
    for (uint64_t start = field->offset; start > free && field->offset - start < size;) {
        start--;
        if (unit_holds(body->record, field, start) >= unit_holds(body->record, field, best)) {
            best = start;
        }
    }
    pad_to_byte(body, best);
    body->unit_size = size;
    body->unit_end = (best + size) * 8;
}

static void pad_to_bit_field(Body *body, const Member *field) {
    if (target_system(body->binder->model->target) == SYSTEM_WINDOWS) {
        if (field->bit_offset >= body->unit_end) {
            start_unit(body, field);
        }
        pad_bits(body, body->unit_size, field->bit_offset);
    } else { /* packed bit-fields follow each other with no gap */
        pad_to_byte(body, field->offset);
        pad_bits(body, sizeof(uint16_t), field->bit_offset);
    }
}

static void put_member(Body *body, const Member *field) {
    Binder *binder = body->binder;
    put_c_comment(binder->out, field->doc, body->indent);
    if (field->unnamed) {
        put_record(binder, type_resolve(field->type)->record, body,
                   field->type->is_const ? "const " : "");
        return;
    }
    putf(binder->out, "%*s", body->indent, "");
    uint64_t align = body->is_packed ? 0 : placing_align(body->record, field, body->bit / 8);
    if (align > type_align(field->type)) {
        putf(binder->out, "CUDESC_ALIGNED(%" PRIu64 ") ", align);
    }
    put_declarator(binder, field->type, safe_field_name(binder, body->scope, field));
    if (field->bit_width) {
        putf(binder->out, " : %" PRIu32, field->bit_width);
    }
    put(binder->out, ";\n");
}

static void put_members(Body *body) {
    const Record *record = body->record;
    uint64_t end = 0;
    for (size_t i = 0; i < record->fields.count; i++) {
        const Member *field = &record->fields.items[i];
        if (body->is_packed && !record->is_union) {
            field->bit_width ? pad_to_bit_field(body, field) : pad_to_byte(body, field->offset);
        }
        put_member(body, field);
        end = greater(end, field->bit_width ? field->bit_offset + field->bit_width
                                            : (field->offset + type_size(field->type)) * 8);
        body->bit = record->is_union ? 0 : end;
    }
    uint64_t size = round_up(round_up(greater(end, body->unit_end), 8) / 8, body->align);
    if (size < record->size) {
        pad_to_byte(body, record->size);
    } else if (end == 0 && record->fields.count == 0) { /* C++ would give it a byte */
        put_padding_bytes(body, 0);
    }
}

/* `holder` is given for an anonymous member, which is written in place. */
static void put_record(Binder *binder, const Record *record, const Body *holder,
                       const char *qualifiers) {
    Buffer *out = binder->out;
    int indent = holder ? holder->indent : 0;
    bool in_packed = holder && holder->is_packed;
    Body body = {.binder = binder,
                 .record = record,
                 .scope = holder ? holder->scope : record,
                 .indent = indent + INDENT,
                 .is_packed = in_packed || !is_plain(record),
                 .align = in_packed ? 1 : record->align};
    bool starts_packing = body.is_packed && !in_packed;
    put(out, starts_packing ? "#pragma pack(push, 1)\n" : "");
    putf(out, "%*s%s%s ", indent, "", qualifiers, c_tag_keyword(&record->decl));
    if (body.align > (body.is_packed ? 1 : natural_align(record))) {
        putf(out, "CUDESC_ALIGNED(%" PRIu64 ") ", record->align);
    }
    if (!holder) {
        putf(out, "%s ", chosen_tag(binder, &record->decl));
    }
    put(out, "{\n");
    put_members(&body);
    putf(out, "%*s};\n", indent, "");
    put(out, starts_packing ? "#pragma pack(pop)\n" : "");
}

static void mark_held(Binder *binder, const Record *holder, bool is_misaligned) {
    for (size_t i = 0; i < holder->fields.count; i++) {
        const Member *field = &holder->fields.items[i];
        const Type *held = type_element(field->type);
        if (held->kind == TYPE_RECORD && !binder->misaligned[held->decl->index] &&
            (is_misaligned || (field->offset | holder->align) % held->record->align)) {
            binder->misaligned[held->decl->index] = true;
            mark_held(binder, held->record, true);
        }
    }
}

void find_misaligned_records(Binder *binder) {
    const Model *model = binder->model;
    binder->misaligned = NEW_ARRAY(binder->arena, bool, model->records.count);
    for (size_t i = 0; target_is_msvc(model->target) && i < model->records.count; i++) {
        mark_held(binder, model->records.items[i], false);
    }
}

/* MSVC honours a declared alignment even inside a packed record, but not one that a member gives.
 */
static void put_aligned_by_member(Binder *binder, const Record *record) {
    putf(binder->out, "%s {\n    union {\n        uint%" PRIu64 "_t cudesc_alignment;\n",
         tagged_name(binder, &record->decl), record->align * 8);
    put(binder->out, "#pragma pack(push, 1)\n");
    put_record(binder, record, &(Body){.scope = record, .indent = 2 * INDENT, .is_packed = true},
               "");
    put(binder->out, "#pragma pack(pop)\n    };\n};\n");
}

void put_record_definition(Binder *binder, const Record *record) {
    binder->padding_count = 0;
    if (binder->misaligned[record->decl.index] && record->align <= sizeof(uint64_t) &&
        (!is_plain(record) || record->align > natural_align(record))) {
        put_aligned_by_member(binder, record);
    } else {
        put_record(binder, record, NULL, "");
    }
}

typedef struct {
    bool has_float, has_padding;
} Contents;

static void find_contents(const Type *type, Contents *contents) {
    type = type_element(type);
    contents->has_float |= type->kind == TYPE_FLOAT;
    if (type->kind == TYPE_RECORD && type->record->size) {
        contents->has_padding |= !is_plain(type->record);
        for (size_t i = 0; i < type->record->fields.count; i++) {
            find_contents(type->record->fields.items[i].type, contents);
        }
    }
}

void warn_if_passed_otherwise(const Binder *binder, const Type *by_value) {
    Contents contents = {0};
    if (type_size(by_value) <= MOST_BYTES_IN_REGISTERS &&
        target_system(binder->model->target) != SYSTEM_WINDOWS) {
        find_contents(by_value, &contents);
    }
    if (contents.has_float && contents.has_padding) {
        warning("in the bindings, '%s' has its padding spelled out, so passing it by value may go "
                "wrong; use the real header for such calls",
                by_value->spelling);
    }
}
