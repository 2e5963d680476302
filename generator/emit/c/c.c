#include "emit/c/c.h"

#include "emit/c/tables.h"
#include "emit/template.h"

#include <stdlib.h>

/* A descriptor has one symbol, and each of its type's other names is a macro for that. A group's
 * own name is such a macro too, since CUDESC_ENUM looks for it among the enums' symbols. */
static void put_declaration(Buffer *out, const Model *model, const Decl *decl) {
    const char *prefix = symbol_prefix(decl->kind);
    DeclKind found_as = decl->kind == DECL_GROUP ? DECL_ENUM : decl->kind;
    putf(out, "extern const cudesc_%s CUDESC_SYMBOL(%s%s);\n", decl_kind_words[found_as], prefix,
         decl->name);
    for (size_t i = decl->kind == DECL_GROUP ? 0 : 1; i < decl_name_count(decl); i++) {
        const char *name = decl_name(decl, i);
        if (owns_name(model, decl, name)) {
            putf(out, "#define %s%s %s%s\n", symbol_prefix(found_as), name, prefix, decl->name);
        }
    }
}

static const char *declarations(Arena *arena, const Model *model) {
    Buffer out = {0};
    for (DeclKind kind = DECL_ENUM; kind <= DECL_RECORD; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            put_declaration(&out, model, model_decl(model, kind, i));
        }
    }
    out.length -= out.length > 0; /* the marker's line has its own end */
    return buffer_finish(&out, arena);
}

/* "13.0" is 13000, as in CUDA_VERSION. */
static const char *cuda_version(Arena *arena, const char *release) {
    char *end = NULL;
    unsigned long major = strtoul(release, &end, 10);
    unsigned long minor = *end == '.' ? strtoul(end + 1, NULL, 10) : 0;
    return arena_format(arena, "%lu", major * 1000 + minor * 10);
}

static bool put_header(const Model *model, const char *prefix, Output *output, Error *error) {
    Arena *arena = &output->arena;
    const char *release = model->toolkit_version ? model->toolkit_version : "";
    const Marker markers[] = {
        {"TOOLKIT_VERSION", release},
        {"CUDA_VERSION", cuda_version(arena, release)},
        {"TARGET", model->target},
        {"TARGET_GUARD", c_target_guard(arena, model)},
        {"PREFIX", prefix ? arena_format(arena, "%s_##", prefix) : ""},
        {"DESCRIPTORS", declarations(arena, model)},
    };
    return template_fill(output_file(output, "c/cudesc.h"), "c/cudesc.h", markers,
                         COUNT_OF(markers), error);
}

static Tables start_tables(const Model *model, Output *output, const char *path,
                           const char *contents) {
    Buffer *out = output_file(output, path);
    putf(out, "/* The descriptors of %s. Written by cudesc: do not edit. */\n", contents);
    put(out, "#include \"cudesc_internal.h\"\n\n");
    return (Tables){.model = model, .arena = &output->arena, .out = out};
}

bool emit_c(const Model *model, const EmitOptions *options, Output *output, Error *error) {
    if (!put_header(model, options->prefix, output, error)) {
        return false;
    }
    Tables enums = start_tables(model, output, "c/cudesc_enums.c", "enums and groups");
    put_enum_tables(&enums);
    Tables records = start_tables(model, output, "c/cudesc_records.c", "records and callbacks");
    put_record_tables(&records);
    template_copy_folder(output, "c");
    return true;
}
