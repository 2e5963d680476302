/* Chooses each function's name, once all the macros that rename it are known. */
#include "parse/parser.h"

/* Of the names that stand for a function, programmers write the shortest that is part of the
 * declared one (cuMemAlloc for cuMemAlloc_v2), or else the declared one. */
static void choose_name(Arena *arena, Function *function) {
    const char *declared = function->decl.name;
    StringList names = function->decl.aliases;
    for (size_t i = 0; i < names.count; i++) {
        if (strstr(declared, names.items[i]) &&
            strlen(names.items[i]) < strlen(function->decl.name)) {
            function->decl.name = names.items[i];
        }
    }
    LIST_PUSH(arena, &names, declared);
    function->decl.aliases = (StringList){0};
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i] != function->decl.name &&
            !text_equal(names.items[i], function->symbol)) {
            LIST_PUSH(arena, &function->decl.aliases, names.items[i]);
        }
    }
}

static void merge_names(Arena *arena, Function *into, const Function *from) {
    for (size_t i = 0; i < decl_name_count(&from->decl); i++) {
        const char *name = decl_name(&from->decl, i);
        if (!text_equal(name, into->symbol)) {
            LIST_PUSH(arena, &into->decl.aliases, name);
        }
    }
}

void name_functions(Parser *parser) {
    Model *model = parser->model;
    Map by_symbol = {0};
    size_t kept = 0;
    for (size_t i = 0; i < model->functions.count; i++) {
        Function *function = model->functions.items[i];
        if (!function->symbol) {
            continue;
        }
        choose_name(model->arena, function);
        Function *earlier = map_get(&by_symbol, function->symbol);
        if (earlier) {
            merge_names(model->arena, earlier, function);
        } else {
            map_put(&parser->scratch, &by_symbol, function->symbol, function);
            model->functions.items[kept++] = function;
        }
    }
    model->functions.count = kept;
}
