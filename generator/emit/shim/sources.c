#include "emit/shim/sources.h"

#include "model/status.h"

#include <inttypes.h>

typedef const char *NameParameter(Arena *arena, const Export *export, size_t index);

static const char *header_name(Arena *arena, const Export *export, size_t index) {
    (void)arena;
    const Member *param = &export->function->params.items[index];
    return param->unnamed ? "" : param->name;
}

static const char *numbered_name(Arena *arena, const Export *export, size_t index) {
    (void)export;
    return arena_format(arena, "a%zu", index);
}

static void put_prototype(Buffer *out, Arena *arena, const Export *export, const char *stem,
                          NameParameter *name) {
    const Type *signature = export->signature;
    Buffer call = {0};
    putf(&call, "cudesc_%s_%s(", stem, export->symbol);
    for (size_t i = 0; i < signature->params.count; i++) {
        put(&call, i ? ", " : "");
        type_declare(&call, signature->params.items[i], name(arena, export, i));
    }
    put(&call, !signature->params.count ? "void)" : signature->is_variadic ? ", ...)" : ")");
    type_declare(out, signature->target, buffer_finish(&call, arena));
}

void put_hook_declarations(Buffer *out, Arena *arena, const Shimmed *shimmed) {
    putf(out, "/* %s */\n", shimmed->files.items[0]);
    for (size_t i = 0; i < shimmed->exports.count; i++) {
        const Export *export = shimmed->exports.items[i];
        if (export->signature) {
            put_prototype(out, arena, export, "hook", header_name);
            put(out, ";\n");
            put_prototype(out, arena, export, "real", header_name);
            put(out, ";\n");
        }
    }
}

static void put_library(Buffer *out, const Shimmed *shimmed) {
    put(out, "\nstatic Symbol *const symbols[] = {\n");
    for (size_t i = 0; i < shimmed->exports.count; i++) {
        putf(out, "    &cudesc_symbol_%s,\n", shimmed->exports.items[i]->symbol);
    }
    put(out, "};\n\nstatic const char *const files[] = {");
    for (size_t i = 0; i < shimmed->files.count; i++) {
        putf(out, "\"%s\", ", shimmed->files.items[i]);
    }
    putf(out,
         "NULL};\n\nLibrary LIBRARY = {\n"
         "    .files = files, .stem = \"lib%s\", .symbols = symbols, .symbol_count = %zu};\n",
         shimmed->library->link, shimmed->exports.count);
}

/* Zero if the function has no status that says so. */
static int64_t failure(const Export *export, Absence absence) {
    const Enumerator *status = export->status ? status_for(export->status, absence) : NULL;
    return status ? status->value : 0;
}

void put_symbols(Buffer *out, const Shimmed *shimmed, size_t first_index) {
    for (size_t i = 0; i < shimmed->exports.count; i++) {
        const Export *export = shimmed->exports.items[i];
        putf(out, "DEFINE_SYMBOL(%s, \"%s\", %zu, %" PRId64 ", %" PRId64 ", %s);\n", export->symbol,
             export->family, first_index + i, failure(export, MISSING_LIBRARY),
             failure(export, MISSING_SYMBOL), export->has_changed ? "true" : "false");
    }
    put_library(out, shimmed);
}

/* Prints ", "-separated text such as "arguments.a0, arguments.a1". */
static void put_numbered(Buffer *out, const char *prefix, size_t count) {
    for (size_t i = 0; i < count; i++) {
        putf(out, "%s%sa%zu", i ? ", " : "", prefix, i);
    }
}

static void put_arguments(Buffer *out, Arena *arena, const Export *export) {
    const TypeList *params = &export->signature->params;
    if (!params->count) {
        put(out, "    char arguments = 0;\n");
        return;
    }
    put(out, "    struct { ");
    for (size_t i = 0; i < params->count; i++) {
        type_declare(out, params->items[i], numbered_name(arena, export, i));
        put(out, "; ");
    }
    put(out, "} arguments = {");
    put_numbered(out, "", params->count);
    put(out, "};\n");
}

static void put_watcher(Buffer *out, Arena *arena, const Export *export) {
    const Type *returns = export->signature->target;
    bool has_result = type_resolve(returns)->kind != TYPE_VOID;
    put(out, "\nWATCHER ");
    put_prototype(out, arena, export, "watcher", numbered_name);
    put(out, " {\n");
    put_arguments(out, arena, export);
    if (has_result) {
        put(out, "    ");
        type_declare(out, returns, "result");
        put(out, ";\n");
    }
    putf(out, "    WATCH(%s, %snext(", export->symbol,
         has_result ? "&result, result = " : "NULL, ");
    put_numbered(out, "arguments.", export->signature->params.count);
    put(out, has_result ? "))\n    return result;\n}\n" : "))\n}\n");
}

void put_watchers(Buffer *out, Arena *arena, const Shimmed *shimmed) {
    for (size_t i = 0; i < shimmed->exports.count; i++) {
        const Export *export = shimmed->exports.items[i];
        /* C cannot pass variable arguments on. */
        if (export->signature && !export->signature->is_variadic) {
            put_watcher(out, arena, export);
        }
    }
}
