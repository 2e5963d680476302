/* Functions: declared for the linker, and as each API's table. */
#include "emit/rust/crate.h"

#include <ctype.h>

static SyntaxList parameters(const Crate *crate, const Function *function, Usage usage) {
    Arena *arena = crate->arena;
    Scope scope = usage & IN_CODE ? (Scope){0} : scope_of_members(arena, &function->params);
    SyntaxList params = {0};
    for (size_t i = 0; i < function->params.count; i++) {
        const Member *member = &function->params.items[i];
        const Syntax *param = rust_type(crate, member->type, usage | AS_ARGUMENT);
        if (!(usage & IN_CODE)) {
            const char *name = names_parameter(&crate->names, &scope, member->name);
            param = syntax_prefixed(arena, joined(arena, name, ": ", ""), param);
        }
        LIST_PUSH(arena, &params, param);
    }
    if (function->is_variadic) {
        LIST_PUSH(arena, &params, syntax_word(arena, "..."));
    }
    return params;
}

static void print_parameter_docs(Printer *printer, const Function *function) {
    bool is_first = true;
    for (size_t i = 0; i < function->params.count; i++) {
        const Member *param = &function->params.items[i];
        if (param->doc && is_first) {
            put(printer->out, function->decl.doc ? "    ///\n" : "");
            put(printer->out, "    /// # Parameters\n    ///\n");
            is_first = false;
        }
        if (param->doc) {
            print_doc_item(printer, param->name, param->doc);
        }
    }
}

void rust_functions(const Crate *crate, Printer *printer) {
    printer->indent = INDENT;
    for (size_t i = 0; i < crate->model->functions.count; i++) {
        const Function *function = crate->model->functions.items[i];
        if (rust_function_obstacle(crate, function)) {
            continue;
        }
        const char *name = naming_of(&crate->names, &function->decl)->name;
        rust_start_item(printer, function->decl.doc, false);
        print_parameter_docs(printer, function);
        if (function->decl.deprecated) {
            print_line(printer, "#[deprecated]");
        }
        if (!text_equal(name, function->symbol)) {
            putf(printer->out, "    #[link_name = %s]\n",
                 rust_quoted(crate->arena, function->symbol));
        }
        SyntaxList params = parameters(crate, function, IN_DECLARATIONS);
        print_function(printer, name, &params,
                       rust_result(crate, function->returns, IN_DECLARATIONS));
    }
}

/* Functions of no known API count as the user's. */
static const char *api_of_table(const Crate *crate, const char *api) {
    return library_find(&crate->model->libraries, api) ? api : USER_API;
}

const char *rust_table_name(const Crate *crate, const char *api) {
    Buffer name = {0};
    api = api_of_table(crate, api);
    for (const char *at = api; *at; at++) {
        if (*at != '-') {
            put_char(&name, (char)(at == api || at[-1] == '-' ? toupper(*at) : *at));
        }
    }
    return buffer_finish(&name, crate->arena);
}

static void print_table_head(const Crate *crate, Printer *printer, const char *api) {
    const Model *model = crate->model;
    const Library *library = library_find(&model->libraries, api);
    StringList files = library ? library->files[target_system(model->target)] : (StringList){0};
    put_char(printer->out, '\n');
    print_open(printer, "table!");
    putf(printer->out, "    /// The functions of the `%s` API.\n    %s, [", api,
         rust_table_name(crate, api));
    for (size_t i = 0; i < files.count; i++) {
        putf(printer->out, "%sc%s", i ? ", " : "", rust_quoted(crate->arena, files.items[i]));
    }
    put(printer->out, "],\n");
}

static void print_table_entry(const Crate *crate, Printer *printer, const Function *function) {
    const char *left =
        arena_format(crate->arena, "c%s => %s:", rust_quoted(crate->arena, function->symbol),
                     naming_of(&crate->names, &function->decl)->name);
    const Syntax *type = syntax_function(crate->arena, parameters(crate, function, IN_CODE),
                                         rust_result(crate, function->returns, IN_CODE));
    print_binding(printer, left, type, ',');
}

static void print_table(const Crate *crate, Printer *printer, const char *api) {
    bool is_open = false;
    for (size_t i = 0; i < crate->model->functions.count; i++) {
        const Function *function = crate->model->functions.items[i];
        bool belongs = text_equal(api_of_table(crate, function->decl.api), api);
        if (!belongs || rust_function_obstacle(crate, function)) {
            continue;
        }
        if (!is_open) {
            print_table_head(crate, printer, api);
            is_open = true;
        }
        print_table_entry(crate, printer, function);
    }
    if (is_open) {
        print_close(printer);
    }
}

void rust_tables(const Crate *crate, Printer *printer) {
    for (size_t i = 0; i < crate->model->libraries.count; i++) {
        print_table(crate, printer, crate->model->libraries.items[i].api);
    }
    print_table(crate, printer, USER_API);
}
