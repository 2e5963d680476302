/* Structs and unions, with the fields that repr.c chose. */
#include "docs/parameter.h"
#include "emit/rust/crate.h"

#include <inttypes.h>

/* Whether equal fields make equal values, so that it can be compared and hashed: it holds
 * integers and enums alone, as CUuuid does. A pointer's target, a NaN and a union's live member
 * would each make the answer a guess. */
static bool *find_comparable(const Crate *crate) {
    bool *is_comparable = NEW_ARRAY(crate->arena, bool, crate->model->records.count);
    for (size_t i = 0; i < crate->lowering.inner_first.count; i++) {
        const Repr *repr = &crate->reprs[crate->lowering.inner_first.items[i]->decl.index];
        const Record *record = repr->shape.record;
        bool all = !record->is_union && !repr->has_padding && repr->parts.count > 0;
        for (size_t j = 0; all && j < repr->parts.count; j++) {
            const Part *part = &repr->parts.items[j];
            const Type *type = type_element(record->fields.items[part->first].type);
            all = part->kind == PART_FIELD && !part->is_wrapped &&
                  (type->kind == TYPE_INT || type->kind == TYPE_BOOL || type->kind == TYPE_ENUM ||
                   (type->kind == TYPE_RECORD && is_comparable[type->decl->index]));
        }
        is_comparable[record->decl.index] = all;
    }
    return is_comparable;
}

/* By the records' indexes: the function whose arguments a callback's struct holds. */
static const Function **find_callers(const Crate *crate) {
    const Model *model = crate->model;
    const Function **callers = NEW_ARRAY(crate->arena, const Function *, model->records.count);
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const Callback *callback = &model->callbacks.items[i];
        if (callback->params && callback->declaration) {
            callers[callback->params->decl.index] = callback->declaration;
        }
    }
    return callers;
}

static const char *part_type(const Crate *crate, const Record *record, const Part *part) {
    if (part->kind == PART_PADDING) {
        return rust_bytes(crate, part->size, 1);
    }
    if (part->kind == PART_BITS) {
        return arena_format(crate->arena, "[%s; %" PRIu64 "]",
                            rust_core_type(crate, "primitive", "u8"), part->size);
    }
    const char *type = rust_type(crate, record->fields.items[part->first].type, IN_DECLARATIONS);
    return part->is_wrapped ? arena_format(crate->arena, "%s::Unaligned<%s>",
                                           crate->modules[MODULE_LAYOUT], type)
                            : type;
}

static void put_repr(Buffer *out, const Record *record, const Repr *repr) {
    put(out, "#[repr(C");
    if (repr->packed == 1) {
        put(out, ", packed");
    } else if (repr->packed || repr->aligned) {
        putf(out, ", %s(%" PRIu64 ")", repr->packed ? "packed" : "align", record->align);
    }
    put(out, ")]\n");
}

static void print_parts(const Crate *crate, Printer *printer, const Record *record,
                        const Function *caller) {
    const Repr *repr = &crate->reprs[record->decl.index];
    for (size_t i = 0; i < repr->parts.count; i++) {
        const Part *part = &repr->parts.items[i];
        if (part->kind == PART_FIELD) {
            const Member *field = &record->fields.items[part->first];
            put_doc(&printer->notes, &crate->links,
                    field->doc ? field->doc : parameter_doc(crate->arena, caller, field->name));
        }
        print_piece(printer, STYLE_PLAIN, "pub %s: %s,", part->name,
                    part_type(crate, record, part));
    }
    if (record->is_opaque) {
        print_piece(printer, STYLE_PLAIN, "_opaque: %s::Opaque,", crate->modules[MODULE_LAYOUT]);
    }
}

void rust_records(ModulePrinter *module) {
    const Crate *crate = module->crate;
    const bool *is_comparable = find_comparable(crate);
    const Function **callers = find_callers(crate);
    for (size_t i = 0; i < crate->model->records.count; i++) {
        const Record *record = crate->reprs[i].shape.record;
        Printer *printer = rust_start_item(module, &record->decl);
        put(&printer->text, is_comparable[i] ? "#[derive(PartialEq, Eq, Hash)]\n" : "");
        put_repr(&printer->text, record, &crate->reprs[i]);
        /* Nothing can be in an opaque union, and a Rust union could not hold the marker. */
        putf(&printer->text, "pub %s %s {",
             record->is_union && !record->is_opaque ? "union" : "struct",
             naming_of(&crate->names, &record->decl)->defined);
        open_piece(printer, STYLE_ITEM | CHILDREN_WITH_CFG, "}");
        print_parts(crate, printer, record, callers[i]);
    }
}
