/* Each API's functions as a table that is filled at run time. */
#include "emit/rust/apis.h"
#include "emit/rust/crate.h"

#include <ctype.h>

const char *rust_table_name(const Crate *crate, const char *api) {
    Buffer name = {0};
    api = library_find(&crate->model->libraries, api) ? api : USER_API;
    for (const char *at = api; *at; at++) {
        if (*at != '-') {
            put_char(&name, (char)(at == api || at[-1] == '-' ? toupper(*at) : *at));
        }
    }
    return buffer_finish(&name, crate->arena);
}

const char *rust_method_name(const Crate *crate, const Function *function) {
    const char *name = naming_of(&crate->names, &function->decl)->name;
    bool is_taken =
        strstr(" load loaded install LIBRARIES ", arena_format(crate->arena, " %s ", name));
    return is_taken ? arena_format(crate->arena, "%s_", name) : name;
}

static void print_libraries(const Crate *crate, Printer *printer, const char *api) {
    const Library *library = library_find(&crate->model->libraries, api);
    StringList files =
        library ? library->files[target_system(crate->model->target)] : (StringList){0};
    putf(&printer->text, "libraries! { %s: [", rust_table_name(crate, api));
    for (size_t i = 0; i < files.count; i++) {
        putf(&printer->text, "%sc%s", i ? ", " : "", rust_quoted(crate->arena, files.items[i]));
    }
    print_piece(printer, STYLE_SPACED, "] }");
}

static void print_entry(const Crate *crate, Printer *printer, const Function *function) {
    Buffer *text = &printer->text;
    putf(text, "c%s", rust_quoted(crate->arena, function->symbol));
    if (function->plain_symbol) {
        putf(text, " | c%s", rust_quoted(crate->arena, function->plain_symbol));
    }
    putf(text, " => %s: unsafe extern \"C\" fn(", naming_of(&crate->names, &function->decl)->name);
    for (size_t i = 0; i < function->params.count; i++) {
        put(text, i ? ", " : "");
        put(text, rust_type(crate, function->params.items[i].type, IN_CODE | AS_ARGUMENT));
    }
    print_piece(printer, STYLE_PLAIN, "%s)%s,", function->is_variadic ? ", ..." : "",
                rust_result(crate, function->returns, IN_CODE));
}

/* Sets the printer to add to the table of that declaration's API. */
static Printer *open_table(ModulePrinter *module, const Decl *decl) {
    const Crate *crate = module->crate;
    const char *api = library_find(&crate->model->libraries, decl->api) ? decl->api : USER_API;
    Printer *printer = rust_printer(module, api_of(decl));
    putf(&printer->text, "table! { \"%s\", %s:", api, rust_table_name(crate, api));
    Piece *file = reopen_piece(printer, STYLE_SPACED | CHILDREN_WITH_CFG, "}");
    if (printer->parent->children.count == 0) {
        Piece *table = printer->parent;
        printer->parent = file;
        print_libraries(crate, printer, api);
        printer->parent = table;
    }
    return printer;
}

void rust_tables(ModulePrinter *module) {
    const Crate *crate = module->crate;
    for (size_t i = 0; i < crate->model->functions.count; i++) {
        const Function *function = crate->model->functions.items[i];
        if (!rust_obstacle(crate, &function->decl)) {
            print_entry(crate, open_table(module, &function->decl), function);
        }
    }
    for (size_t i = 0; i < crate->model->variables.count; i++) {
        const Variable *variable = crate->model->variables.items[i];
        if (variable->storage == STORAGE_EXTERN) {
            print_piece(open_table(module, &variable->decl), STYLE_PLAIN,
                        "c%s => %s: Variable<%s>,", rust_quoted(crate->arena, variable->symbol),
                        naming_of(&crate->names, &variable->decl)->name,
                        rust_type(crate, variable->type, IN_CODE));
        }
    }
}
