/* Enums: open ones as newtypes, closed ones as Rust enums with an open twin. */
#include "emit/rust/crate.h"

#define DERIVES "#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]"

static const char *literal(const Crate *crate, const Enum *enumeration, const Enumerator *value) {
    return rust_integer_literal(crate->arena, value->value, enumeration->is_signed);
}

static const char *enumerator_name(const Crate *crate, const Enum *enumeration,
                                   const Enumerator *value) {
    const Naming *naming = naming_of(&crate->names, &enumeration->decl);
    return naming->enumerators[value - enumeration->values.items];
}

/* The header's doc, then what cudesc knows. */
static void print_enumerator_notes(Printer *printer, const Enumerator *value) {
    print_doc(printer, value->doc);
    if (value->doc && (value->alias_of || value->sentinel)) {
        print_line(printer, "///");
    }
    if (value->sentinel) {
        print_line(printer, "/// A count or bound, not a value to pass.");
    } else if (value->alias_of) {
        print_line(printer,
                   arena_format(printer->arena, "/// The same as `%s`.", value->alias_of->name));
    }
    if (value->deprecated) {
        print_line(printer, "#[deprecated]");
    }
}

static void print_impl_open(Printer *printer, const char *name) {
    bool fits = strlen("impl ") + strlen(name) + strlen(" {") <= LINE_WIDTH;
    put_char(printer->out, '\n');
    print_open(printer, arena_format(printer->arena, "impl%s%s", fits ? " " : "\n    ", name));
}

static void print_open_enum(const Crate *crate, Printer *printer, const Enum *enumeration,
                            const char *name) {
    print_line(printer, "#[repr(transparent)]");
    print_line(printer, DERIVES);
    print_newtype(printer, name, rust_enum_integer(crate, enumeration));
    if (enumeration->values.count == 0) {
        return;
    }
    const Syntax *self = syntax_word(crate->arena, "Self");
    print_impl_open(printer, name);
    for (size_t i = 0; i < enumeration->values.count; i++) {
        const Enumerator *value = &enumeration->values.items[i];
        print_enumerator_notes(printer, value);
        print_constant(printer, enumerator_name(crate, enumeration, value), self,
                       joined(crate->arena, "Self(", literal(crate, enumeration, value), ")"));
    }
    print_close(printer);
}

static void print_variants(const Crate *crate, Printer *printer, const Enum *enumeration) {
    for (size_t i = 0; i < enumeration->values.count; i++) {
        const Enumerator *value = &enumeration->values.items[i];
        if (!value->alias_of) {
            const char *name = enumerator_name(crate, enumeration, value);
            print_enumerator_notes(printer, value);
            print_binding(printer, arena_format(crate->arena, "%s =", name),
                          syntax_word(crate->arena, literal(crate, enumeration, value)), ',');
        }
    }
}

static void print_variant_aliases(const Crate *crate, Printer *printer, const Enum *enumeration) {
    for (size_t i = 0; i < enumeration->values.count; i++) {
        const Enumerator *value = &enumeration->values.items[i];
        if (value->alias_of) {
            const char *variant = enumerator_name(crate, enumeration, value->alias_of);
            print_enumerator_notes(printer, value);
            print_constant(printer, enumerator_name(crate, enumeration, value),
                           syntax_word(crate->arena, "Self"),
                           arena_format(crate->arena, "Self::%s", variant));
        }
    }
}

static void print_closed_enum(const Crate *crate, Printer *printer, const Enum *enumeration,
                              const char *name) {
    putf(printer->out, "#[repr(%s)]\n",
         rust_primitive(crate->arena, enumeration->size, enumeration->is_signed));
    print_line(printer, DERIVES);
    print_open(printer, arena_format(crate->arena, "pub enum %s", name));
    print_variants(crate, printer, enumeration);
    print_close(printer);
    if (enumeration->by_value.count < enumeration->values.count) {
        print_impl_open(printer, name);
        print_variant_aliases(crate, printer, enumeration);
        print_close(printer);
    }
}

void rust_enums(const Crate *crate, Printer *printer) {
    for (size_t i = 0; i < crate->model->enums.count; i++) {
        const Enum *enumeration = crate->model->enums.items[i];
        const Naming *naming = naming_of(&crate->names, &enumeration->decl);
        rust_start_item(printer, enumeration->decl.doc, enumeration->decl.deprecated);
        if (naming->raw) {
            print_closed_enum(crate, printer, enumeration, naming->name);
            putf(printer->out, "\n/// Any value, known or not, where C can write a `%s`.\n",
                 naming->name);
        }
        print_open_enum(crate, printer, enumeration, naming->raw ? naming->raw : naming->name);
    }
}

static void put_entry(const Crate *crate, Buffer *out, const Enum *enumeration,
                      const Enumerator *value) {
    put(out, joined(crate->arena, "            (", literal(crate, enumeration, value), ", "));
    put(out, joined(crate->arena, "\"", value->name, "\"),\n"));
}

static void put_entries(const Crate *crate, Buffer *out, const Enum *enumeration) {
    put(out, "        values: &[\n");
    for (size_t i = 0; i < enumeration->by_value.count; i++) {
        put_entry(crate, out, enumeration, enumeration->by_value.items[i]);
    }
    bool has_aliases = enumeration->by_value.count < enumeration->values.count;
    put(out, has_aliases ? "        ],\n        aliases: &[\n" : "        ],\n        aliases: &[");
    for (size_t i = 0; i < enumeration->values.count; i++) {
        if (enumeration->values.items[i].alias_of) {
            put_entry(crate, out, enumeration, &enumeration->values.items[i]);
        }
    }
    put(out, has_aliases ? "        ],\n" : "],\n");
}

static void put_flags(const Crate *crate, Buffer *out, const Enum *enumeration) {
    const char *separator = "";
    put(out, enumeration->is_flags ? "        flags: Some(&[" : "        flags: None,\n");
    for (size_t i = 0; enumeration->is_flags && i < enumeration->by_value.count; i++) {
        const Enumerator *flag = enumeration->by_value.items[i];
        if (flag->value && !flag->mask && !flag->sentinel) {
            putf(out, "%s%s", separator, literal(crate, enumeration, flag));
            separator = ", ";
        }
    }
    put(out, enumeration->is_flags ? "]),\n" : "");
}

void rust_enum_names(const Crate *crate, Printer *printer) {
    Buffer *out = printer->out;
    for (size_t i = 0; i < crate->model->enums.count; i++) {
        const Enum *enumeration = crate->model->enums.items[i];
        const Naming *naming = naming_of(&crate->names, &enumeration->decl);
        const char *open = naming->raw ? naming->raw : naming->name;
        putf(out, "\nopen_enum! {\n    %s, fn %s, Names {\n        type_name: \"%s\",\n", open,
             naming->name_method, enumeration->decl.name);
        put_entries(crate, out, enumeration);
        put_flags(crate, out, enumeration);
        put(out, "    }\n}\n");
        if (enumeration->is_flags) {
            putf(out, "flag_enum! { %s }\n", open);
        }
        if (naming->raw) {
            putf(out, "closed_enum! { %s: %s, fn %s, %s }\n", naming->name,
                 rust_primitive(crate->arena, enumeration->size, enumeration->is_signed),
                 naming->name_method, open);
        }
    }
}
