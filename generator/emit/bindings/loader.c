/* A table of function pointers for each API, and the functions that fill it. */
#include "emit/bindings/binder.h"

/* A function or a variable that a library exports. */
typedef struct {
    const char *name, *symbol;
    const char *plain_symbol; /* to try if the library lacks `symbol`; or NULL */
    Type type;
} Export;

typedef struct {
    const Library *library; /* NULL for the user's own */
    const char *stem;       /* the API's name as part of an identifier */
    LIST(Export) exports;
} Loader;

static void list_exports(const Binder *binder, Loader *loader, const char *api) {
    const Model *model = binder->model;
    for (size_t i = 0; i < model->functions.count; i++) {
        const Function *function = model->functions.items[i];
        if (text_equal(function->decl.api, api)) {
            Export export = {function->decl.name, function->symbol, function->plain_symbol,
                             c_function_type(binder->arena, function)};
            LIST_PUSH(binder->arena, &loader->exports, export);
        }
    }
    for (size_t i = 0; i < model->variables.count; i++) {
        const Variable *variable = model->variables.items[i];
        if (text_equal(variable->decl.api, api) && variable->storage == STORAGE_EXTERN) {
            Export export = {variable->decl.name, variable->symbol, NULL, *variable->type};
            LIST_PUSH(binder->arena, &loader->exports, export);
        }
    }
}

static void put_table(Binder *binder, const Loader *loader) {
    Buffer *out = binder->out;
    putf(out, "\n/* What the %s library exports. What it lacks is NULL. */\n", loader->stem);
    putf(out, "typedef struct cudesc_%s_api {\n    void *cudesc_library;\n", loader->stem);
    for (size_t i = 0; i < loader->exports.count; i++) {
        const Export *export = &loader->exports.items[i];
        put(out, "    ");
        put_declarator(binder, &(Type){.kind = TYPE_POINTER, .target = &export->type},
                       safe_name(binder, export->name));
        put(out, ";\n");
    }
    putf(out, "} cudesc_%s_api;\n\n", loader->stem);
}

static void put_files(const Binder *binder, const Loader *loader) {
    System system = target_system(binder->model->target);
    StringList files = loader->library ? loader->library->files[system] : (StringList){0};
    put(binder->out, "    static const char *const cudesc_files[] = {");
    for (size_t i = 0; i < files.count; i++) {
        put_c_string(binder->out, files.items[i]);
        put(binder->out, ", ");
    }
    put(binder->out, "NULL};\n");
}

static void put_symbols(Buffer *out, const Loader *loader) {
    put(out, "    static const char *const cudesc_symbols[] = {\n");
    for (size_t i = 0; i < loader->exports.count; i++) {
        putf(out, "        \"%s\",\n", loader->exports.items[i].symbol);
    }
    put(out, "        NULL,\n    };\n");
}

static void put_fallbacks(const Binder *binder, const Loader *loader) {
    for (size_t i = 0; i < loader->exports.count; i++) {
        const Export *export = &loader->exports.items[i];
        if (export->plain_symbol) {
            const char *member = safe_name(binder, export->name);
            putf(binder->out,
                 "    if (cudesc_table->cudesc_library && !cudesc_table->%s) {\n"
                 "        cudesc_store(&cudesc_table->%s, 0,\n"
                 "                     CUDESC_FIND(cudesc_table->cudesc_library, \"%s\"));\n"
                 "    }\n",
                 member, member, export->plain_symbol);
        }
    }
}

static void put_load_and_unload(const Binder *binder, const Loader *loader) {
    Buffer *out = binder->out;
    const char *stem = loader->stem;
    putf(out,
         "/* Opens the library at a path, or if that is NULL by its usual names. False if it\n"
         " * cannot, and then dlerror or GetLastError says why. */\n"
         "CUDESC_INLINE CUDESC_BOOL cudesc_load_%s(cudesc_%s_api *cudesc_table,\n"
         "        const char *cudesc_path) {\n",
         stem, stem);
    put_files(binder, loader);
    put_symbols(out, loader);
    put(out, "    cudesc_fill(cudesc_table, cudesc_path, cudesc_files, cudesc_symbols);\n");
    put_fallbacks(binder, loader);
    putf(out,
         "    return cudesc_table->cudesc_library != NULL;\n"
         "}\n\n"
         "CUDESC_INLINE void cudesc_unload_%s(cudesc_%s_api *cudesc_table) {\n"
         "    cudesc_clear(cudesc_table, sizeof *cudesc_table, cudesc_table->cudesc_library);\n"
         "}\n",
         stem, stem);
}

static void put_loader(Binder *binder, const char *api) {
    char *stem = arena_copy(binder->arena, api);
    for (char *hyphen = strchr(stem, '-'); hyphen; hyphen = strchr(hyphen, '-')) {
        *hyphen = '_';
    }
    Loader loader = {.library = library_find(&binder->model->libraries, api), .stem = stem};
    list_exports(binder, &loader, api);
    if (loader.exports.count == 0) {
        return;
    }
    if (loader.library) {
        put_if_library_is_declared(binder, loader.library, "loader");
    }
    put_table(binder, &loader);
    put_load_and_unload(binder, &loader);
    put(binder->out, loader.library ? "#endif\n" : "");
}

void put_loaders(Binder *binder) {
    for (size_t i = 0; i < binder->model->libraries.count; i++) {
        put_loader(binder, binder->model->libraries.items[i].api);
    }
    put_loader(binder, USER_API);
}
