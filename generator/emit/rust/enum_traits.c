/* The `names` module: what an enum can do beyond holding its integer. */
#include "emit/rust/apis.h"
#include "emit/rust/crate.h"
#include "model/status.h"

/* By kind and index: the primitives that an enum is passed or stored as. */
typedef StringList *Carriers[DECL_GROUP + 1];

static void add_carrier(const Crate *crate, Carriers carriers, const Enum *enumeration,
                        const char *primitive) {
    StringList *list = &carriers[enumeration->decl.kind][enumeration->decl.index];
    if (!strings_contain(list, primitive)) {
        LIST_PUSH(crate->arena, list, primitive);
    }
}

static void add_carriers(const Crate *crate, Carriers carriers, const MemberList *members) {
    for (size_t i = 0; i < members->count; i++) {
        const Member *member = &members->items[i];
        const Type *type = type_resolve(member->type);
        if (member->meaning.flags && type->kind == TYPE_INT) {
            add_carrier(crate, carriers, member->meaning.flags,
                        rust_integer_primitive(crate->arena, type));
        }
    }
}

/* Flags are mostly passed as a plain integer, and only annotations say of which enum. */
static void find_carriers(const Crate *crate, Carriers carriers) {
    const Model *model = crate->model;
    carriers[DECL_ENUM] = NEW_ARRAY(crate->arena, StringList, model->enums.count);
    carriers[DECL_GROUP] = NEW_ARRAY(crate->arena, StringList, model->groups.count);
    for (size_t i = 0; i < model->functions.count; i++) {
        add_carriers(crate, carriers, &model->functions.items[i]->params);
    }
    for (size_t i = 0; i < model->records.count; i++) {
        add_carriers(crate, carriers, &model->records.items[i]->fields);
    }
}

static void print_conversions(const Crate *crate, Printer *printer, Carriers carriers,
                              const Enum *enumeration) {
    const Naming *naming = naming_of(&crate->names, &enumeration->decl);
    const StringList *list = &carriers[enumeration->decl.kind][enumeration->decl.index];
    if (enumeration->is_flags || enumeration->decl.kind == DECL_GROUP) {
        /* MSVC's enums are signed, and what compiles for Linux should compile for Windows. */
        add_carrier(crate, carriers, enumeration,
                    rust_primitive(crate->arena, enumeration->size, false));
        add_carrier(crate, carriers, enumeration,
                    rust_primitive(crate->arena, enumeration->size, enumeration->is_signed));
    }
    for (size_t i = 0; i < list->count; i++) {
        print_piece(printer, STYLE_PLAIN, "into_integer! { %s => %s%s%s }", open_name(naming),
                    list->items[i], naming->raw ? ", closed " : "",
                    naming->raw ? naming->name : "");
    }
}

static void print_entry(const Crate *crate, Printer *printer, const Enum *enumeration,
                        const Enumerator *value) {
    bool is_flag = enumeration->is_flags && value->value && !value->mask && !value->sentinel;
    const char *use = value->alias_of ? "Alias" : is_flag ? "Flag" : "Value";
    print_piece(printer, STYLE_PLAIN, "(%s, \"%s\", %s),",
                rust_integer_literal(crate->arena, value->value, enumeration->is_signed),
                value->name, use);
}

static void print_names(const Crate *crate, Printer *printer, const Enum *enumeration) {
    const Naming *naming = naming_of(&crate->names, &enumeration->decl);
    putf(&printer->text, "open_enum! { %s, fn %s, \"%s\", is_flags: %s, &[", open_name(naming),
         naming->name_method, enumeration->decl.name, enumeration->is_flags ? "true" : "false");
    Piece *outer = open_piece(printer, STYLE_SPACED | CHILDREN_IN_SLICES, "] }");
    for (size_t i = 0; i < enumeration->by_value.count; i++) {
        print_entry(crate, printer, enumeration, enumeration->by_value.items[i]);
    }
    for (size_t i = 0; i < enumeration->values.count; i++) {
        if (enumeration->values.items[i].alias_of) {
            print_entry(crate, printer, enumeration, &enumeration->values.items[i]);
        }
    }
    printer->parent = outer;
}

/* All ones if no enumerator fits: an open enum holds any value, and that one is not success. */
static const char *failure(const Crate *crate, const Enum *status, Absence absence) {
    const Enumerator *value = status_for(status, absence);
    const Naming *naming = naming_of(&crate->names, &status->decl);
    return value ? arena_format(crate->arena, "Self::%s",
                                naming->enumerators[value - status->values.items])
                 : "Self(!0)";
}

static void print_status(const Crate *crate, Printer *printer, const Enum *enumeration) {
    const Naming *naming = naming_of(&crate->names, &enumeration->decl);
    print_piece(printer, STYLE_PLAIN, "status! { %s, fn %s, |self| self.0 == 0 }",
                open_name(naming), naming->result_method);
    if (naming->raw) {
        print_piece(printer, STYLE_PLAIN, "status! { %s, fn %s, |self| self as i128 == 0 }",
                    naming->name, naming->result_method);
    }
    print_piece(printer, STYLE_PLAIN, "answer! { %s, no library: %s, no symbol: %s }",
                open_name(naming), failure(crate, enumeration, MISSING_LIBRARY),
                failure(crate, enumeration, MISSING_SYMBOL));
}

static void print_traits(ModulePrinter *module, Carriers carriers, const Enum *enumeration) {
    const Crate *crate = module->crate;
    const Naming *naming = naming_of(&crate->names, &enumeration->decl);
    Printer *printer = rust_printer(module, api_of(&enumeration->decl));
    print_names(crate, printer, enumeration);
    if (enumeration->is_flags) {
        print_piece(printer, STYLE_PLAIN, "flag_enum! { %s, fn %s }", open_name(naming),
                    naming->contains_method);
    }
    if (naming->raw) {
        print_piece(printer, STYLE_PLAIN, "closed_enum! { %s: %s, fn %s, %s }", naming->name,
                    rust_primitive(crate->arena, enumeration->size, enumeration->is_signed),
                    naming->name_method, naming->raw);
    }
    if (enum_is_status(crate->model, enumeration)) {
        print_status(crate, printer, enumeration);
    }
    print_conversions(crate, printer, carriers, enumeration);
}

void rust_enum_names(ModulePrinter *module) {
    Carriers carriers;
    find_carriers(module->crate, carriers);
    for (DeclKind kind = DECL_ENUM; kind <= DECL_GROUP; kind++) {
        for (size_t i = 0; i < model_count(module->crate->model, kind); i++) {
            print_traits(module, carriers, (const Enum *)model_decl(module->crate->model, kind, i));
        }
    }
}
