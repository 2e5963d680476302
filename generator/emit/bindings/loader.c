/* A table of function pointers for each API, and the functions that fill it. */
#include "emit/bindings/binder.h"

/* How many of a user's constants are tried, to tell that their header came first. */
enum { TELLING_CONSTANTS = 16 };

static void put_condition(Buffer *out, const char *macro) {
    putf(out, " || \\\n    defined(%s)", macro);
}

void put_real_header_test(Binder *binder) {
    const Model *model = binder->model;
    Buffer *out = binder->out;
    put(out, "#if !defined(CUDESC_LOADER_ONLY) && (0");
    for (size_t i = 0; i < model->libraries.count; i++) {
        put_condition(out, model->libraries.items[i].guard);
    }
    for (size_t i = 0; i < model->guards.count; i++) {
        put_condition(out, model->guards.items[i]);
    }
    for (size_t i = 0, told = 0; i < model->constants.count && told < TELLING_CONSTANTS; i++) {
        const Decl *decl = &model->constants.items[i]->decl;
        if (text_equal(decl->api, USER_API) && safe_name(binder, decl->name) == decl->name) {
            put_condition(out, decl->name);
            told++;
        }
    }
    put(out, ")\n#define CUDESC_LOADER_ONLY\n#endif\n\n");
}

typedef struct {
    const Library *library; /* NULL for the user's own */
    const char *stem;       /* the API's name as part of an identifier */
    LIST(const Function *) functions;
} Loader;

/* An API's first header need not bring all of its others. */
static void put_real_includes(const Binder *binder, const Loader *loader) {
    const StringList *headers = &loader->library->headers;
    putf(binder->out, "#if !defined(CUDESC_LOADER_ONLY) || defined(%s)\n", loader->library->guard);
    put(binder->out, "#ifdef CUDESC_LOADER_ONLY\n");
    for (size_t i = 0; i < headers->count; i++) {
        putf(binder->out, "#include <%s>\n", headers->items[i]);
    }
    put(binder->out, "#endif\n\n");
}

static void put_table(Binder *binder, const Loader *loader) {
    Buffer *out = binder->out;
    putf(out, "/* The %s functions. One that the library lacks is NULL. */\n", loader->stem);
    putf(out, "typedef struct cudesc_%s_api {\n    void *cudesc_library;\n", loader->stem);
    for (size_t i = 0; i < loader->functions.count; i++) {
        const Function *function = loader->functions.items[i];
        Type type = c_function_type(binder->arena, function);
        put(out, "    ");
        put_declarator(binder, &(Type){.kind = TYPE_POINTER, .target = &type},
                       safe_name(binder, function->decl.name));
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
    put(out, "    static const char *const cudesc_symbols[] = {\n");
    for (size_t i = 0; i < loader->functions.count; i++) {
        putf(out, "        \"%s\",\n", loader->functions.items[i]->symbol);
    }
    putf(out,
         "        NULL};\n"
         "    return cudesc_fill(cudesc_table, cudesc_path, cudesc_files, cudesc_symbols);\n"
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
    for (size_t i = 0; i < binder->model->functions.count; i++) {
        const Function *function = binder->model->functions.items[i];
        if (text_equal(function->decl.api, api)) {
            LIST_PUSH(binder->arena, &loader.functions, function);
        }
    }
    if (loader.functions.count == 0) {
        return;
    }
    if (loader.library) {
        put_real_includes(binder, &loader);
    }
    put_table(binder, &loader);
    put_load_and_unload(binder, &loader);
    put(binder->out, loader.library ? "#endif\n\n" : "\n");
}

void put_loaders(Binder *binder) {
    for (size_t i = 0; i < binder->model->libraries.count; i++) {
        put_loader(binder, binder->model->libraries.items[i].api);
    }
    put_loader(binder, USER_API);
}
