/* Names for what is defined elsewhere: typedefs, and each item's other C names. */
#include "emit/rust/apis.h"
#include "emit/rust/crate.h"

void rust_typedefs(ModulePrinter *module) {
    const Crate *crate = module->crate;
    for (size_t i = 0; i < crate->model->typedefs.count; i++) {
        const Typedef *alias = crate->model->typedefs.items[i];
        print_piece(rust_start_item(module, &alias->decl), STYLE_ITEM, "pub type %s = %s;",
                    naming_of(&crate->names, &alias->decl)->name,
                    rust_type(crate, alias->type, IN_DECLARATIONS));
    }
}

/* An alias imports from the item's own module. At the root, a type and a function can share the
 * name, and `use` would import both. */
static void print_aliases(ModulePrinter *module, DeclKind kind, Module home) {
    const Crate *crate = module->crate;
    for (size_t i = 0; i < model_count(crate->model, kind); i++) {
        const Decl *decl = model_decl(crate->model, kind, i);
        const Naming *naming = naming_of(&crate->names, decl);
        if (kind == DECL_VARIABLE &&
            (((const Variable *)decl)->storage == STORAGE_EXTERN) != (home == MODULE_FUNCTIONS)) {
            continue;
        }
        for (size_t j = 0; j < naming->aliases.count && !rust_obstacle(crate, decl); j++) {
            print_piece(rust_printer(module, api_of(decl)), STYLE_PLAIN,
                        "#[doc(no_inline)]\npub use super::%s::%s as %s;", crate->modules[home],
                        naming->defined, naming->aliases.items[j]);
        }
        if (naming->type_alias) {
            print_piece(rust_printer(module, api_of(decl)), STYLE_PLAIN, "pub type %s = super::%s;",
                        naming->type_alias, naming->defined);
        }
    }
}

void rust_aliases(ModulePrinter *module) {
    print_aliases(module, DECL_ENUM, MODULE_ENUMS);
    print_aliases(module, DECL_RECORD, MODULE_RECORDS);
    print_aliases(module, DECL_TYPEDEF, MODULE_TYPEDEFS);
    print_aliases(module, DECL_CONSTANT, MODULE_CONSTANTS);
    print_aliases(module, DECL_VARIABLE, MODULE_CONSTANTS);
}

void rust_renames(ModulePrinter *module) {
    print_aliases(module, DECL_FUNCTION, MODULE_FUNCTIONS);
    print_aliases(module, DECL_VARIABLE, MODULE_FUNCTIONS);
}
