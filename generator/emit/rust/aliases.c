/* Names for what is defined elsewhere: typedefs, and each item's other C names. */
#include "emit/rust/crate.h"

static void print_type_alias(Printer *printer, const char *name, const Syntax *type) {
    print_binding(printer, arena_format(printer->arena, "pub type %s =", name), type, ';');
}

void rust_typedefs(const Crate *crate, Printer *printer) {
    for (size_t i = 0; i < crate->model->typedefs.count; i++) {
        const Typedef *alias = crate->model->typedefs.items[i];
        rust_start_item(printer, alias->decl.doc, alias->decl.deprecated);
        print_type_alias(printer, naming_of(&crate->names, &alias->decl)->name,
                         rust_type(crate, alias->type, IN_DECLARATIONS));
    }
}

static bool is_left_out(const Crate *crate, const Decl *decl) {
    return (decl->kind == DECL_FUNCTION && rust_function_obstacle(crate, (const Function *)decl)) ||
           (decl->kind == DECL_CONSTANT && rust_constant_obstacle(crate, (const Constant *)decl));
}

/* An alias imports from the item's own module. At the root, a type and a function can share the
 * name, and `use` would import both. The blank lines keep rustfmt from sorting the imports. */
static void print_aliases(const Crate *crate, Printer *printer, const Decl *decl, Module module) {
    const Naming *naming = naming_of(&crate->names, decl);
    for (size_t i = 0; i < naming->aliases.count && !is_left_out(crate, decl); i++) {
        putf(printer->out, "\n#[doc(no_inline)]\npub use super::%s::%s as %s;\n",
             crate->modules[module], naming->defined, naming->aliases.items[i]);
    }
    if (naming->type_alias) {
        const char *path = arena_format(crate->arena, "super::%s", naming->defined);
        put_char(printer->out, '\n');
        print_type_alias(printer, naming->type_alias, syntax_word(crate->arena, path));
    }
}

void rust_aliases(const Crate *crate, Printer *printer) {
    static const struct {
        DeclKind kind;
        Module module;
    } homes[] = {
        {DECL_ENUM, MODULE_ENUMS},         {DECL_RECORD, MODULE_RECORDS},
        {DECL_TYPEDEF, MODULE_TYPEDEFS},   {DECL_FUNCTION, MODULE_FUNCTIONS},
        {DECL_CONSTANT, MODULE_CONSTANTS},
    };
    for (size_t k = 0; k < COUNT_OF(homes); k++) {
        for (size_t i = 0; i < model_count(crate->model, homes[k].kind); i++) {
            print_aliases(crate, printer, model_decl(crate->model, homes[k].kind, i),
                          homes[k].module);
        }
    }
}
