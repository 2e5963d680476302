/* Structs and unions, with the fields that repr.c chose. */
#include "emit/rust/crate.h"

#include <inttypes.h>

/* For the `debug!` macro of layout.rs. */
enum { LONGEST_TUPLE = 12, MOST_TO_COPY = 4096 };

static const Syntax *part_type(const Crate *crate, const Record *record, const Part *part) {
    if (part->kind != PART_FIELD) {
        const Syntax *padding = rust_bytes(crate, part->size, 1);
        return part->kind == PART_PADDING ? padding : padding->inner;
    }
    const Syntax *type = rust_type(crate, record->fields.items[part->first].type, IN_DECLARATIONS);
    if (part->is_wrapped) {
        const char *wrapper =
            arena_format(crate->arena, "%s::Unaligned", crate->modules[MODULE_LAYOUT]);
        return syntax_generic(crate->arena, wrapper, type);
    }
    return type;
}

static void print_attributes(Buffer *out, const Record *record, const Repr *repr) {
    put(out, "#[repr(C");
    if (repr->packed == 1) {
        put(out, ", packed");
    } else if (repr->packed || repr->aligned) {
        putf(out, ", %s(%" PRIu64 ")", repr->packed ? "packed" : "align", record->align);
    }
    put(out, record->is_opaque ? ")]\n#[derive(Debug)]\n" : ")]\n");
}

static void print_parts(const Crate *crate, Printer *printer, const Record *record) {
    const Repr *repr = &crate->reprs[record->decl.index];
    for (size_t i = 0; i < repr->parts.count; i++) {
        const Part *part = &repr->parts.items[i];
        if (part->kind == PART_FIELD) {
            print_doc(printer, record->fields.items[part->first].doc);
        }
        print_binding(printer, joined(crate->arena, "pub ", part->name, ":"),
                      part_type(crate, record, part), ',');
    }
    if (record->is_opaque) {
        putf(printer->out, "    _opaque: %s::Opaque,\n", crate->modules[MODULE_LAYOUT]);
    }
}

void rust_records(const Crate *crate, Printer *printer) {
    for (size_t i = 0; i < crate->model->records.count; i++) {
        const Record *record = crate->model->records.items[i];
        const Repr *repr = &crate->reprs[i];
        const char *head =
            arena_format(crate->arena, "pub %s %s", record->is_union ? "union" : "struct",
                         naming_of(&crate->names, &record->decl)->defined);
        rust_start_item(printer, record->decl.doc, record->decl.deprecated);
        print_attributes(printer->out, record, repr);
        if (repr->parts.count == 0 && !record->is_opaque) {
            print_empty(printer, head);
        } else {
            print_open(printer, head);
            print_parts(crate, printer, record);
            print_close(printer);
        }
    }
}

static void put_assertions(Buffer *out, const char *name, const Record *record, const Repr *repr) {
    putf(out, "    record! { %s: size %" PRIu64 ", align %" PRIu64, name, record->size,
         record->align);
    /* repr(C) itself puts a struct's first field, and all of a union's, at zero. */
    for (size_t i = 1; i < repr->parts.count && !record->is_union; i++) {
        putf(out, ", %s %" PRIu64, repr->parts.items[i].name, repr->parts.items[i].offset);
    }
    put(out, " }\n");
}

/* rustc takes less time over a few dozen records in one constant than over a constant for each. */
static void put_all_assertions(const Crate *crate, Buffer *out) {
    enum { RECORDS_IN_A_CONSTANT = 24 };
    size_t count = 0;
    for (size_t i = 0; i < crate->model->records.count; i++) {
        const Record *record = crate->model->records.items[i];
        if (record->is_opaque) {
            continue;
        }
        if (count++ % RECORDS_IN_A_CONSTANT == 0) {
            put(out, count > 1 ? "};\n\nconst _: () = {\n" : "\nconst _: () = {\n");
        }
        put_assertions(out, naming_of(&crate->names, &record->decl)->defined, record,
                       &crate->reprs[i]);
    }
    put(out, count ? "};\n" : "");
    put(out, crate->model->records.count ? "\n" : "");
}

static void put_debug(Buffer *out, const char *name, const Record *record, const Repr *repr) {
    if (record->is_union) {
        putf(out, "debug! { union %s }\n", name);
        return;
    }
    putf(out, "debug! { struct %s:", name);
    for (size_t i = 0; i < record->fields.count; i++) {
        const Member *field = &record->fields.items[i];
        put(out, i % LONGEST_TUPLE ? ", " : i ? "] [" : " [");
        put(out, !repr->packed && type_size(field->type) > MOST_TO_COPY ? "&" : "");
        put(out, repr->names[i]);
        put(out, field->bit_width ? "()" : "");
    }
    put(out, record->fields.count ? "] }\n" : " }\n");
}

static void print_accessors(const Crate *crate, Printer *printer, const Record *record,
                            const Part *part) {
    const Repr *repr = &crate->reprs[record->decl.index];
    for (size_t i = part->first; i < part->first + part->count; i++) {
        const Member *field = &record->fields.items[i];
        uint64_t first_bit = field->bit_offset - part->offset * 8;
        print_open(printer, "bit_field!");
        print_doc(printer, field->doc);
        putf(printer->out, "    %s.%s[%" PRIu64 "..%" PRIu64 "], signed %s,\n",
             naming_of(&crate->names, &record->decl)->defined, part->name, first_bit,
             first_bit + field->bit_width, type_is_signed(field->type) ? "true" : "false");
        putf(printer->out, "    fn %s, fn %s: %s%s\n", repr->names[i], repr->setters[i],
             rust_type(crate, field->type, IN_CODE)->line, record->is_union ? ", unsafe" : "");
        print_close(printer);
    }
}

void rust_layouts(const Crate *crate, Printer *printer) {
    put_all_assertions(crate, printer->out);
    for (size_t i = 0; i < crate->model->records.count; i++) {
        const Record *record = crate->model->records.items[i];
        const Repr *repr = &crate->reprs[i];
        const char *name = naming_of(&crate->names, &record->decl)->defined;
        if (record->is_opaque) {
            putf(printer->out, "// %s is opaque.\n", name);
            continue;
        }
        put_debug(printer->out, name, record, repr);
        for (size_t j = 0; j < repr->parts.count; j++) {
            if (repr->parts.items[j].kind == PART_BITS) {
                print_accessors(crate, printer, record, &repr->parts.items[j]);
            }
        }
    }
}
