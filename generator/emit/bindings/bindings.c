/* The bindings' file, with its functions and constants. */
#include "emit/bindings/bindings.h"

#include "emit/bindings/binder.h"
#include "emit/template.h"

#include <inttypes.h>

/* type_declare puts the parameters where a name would go, so that they can have names. */
static void put_prototype(Binder *binder, const Function *function) {
    Buffer *out = binder->out;
    Buffer call = {0};
    binder->out = &call;
    putf(&call, "%s(", safe_name(binder, function->symbol));
    for (size_t i = 0; i < function->params.count; i++) {
        const Member *param = &function->params.items[i];
        bool is_plain = !param->unnamed && !map_get(&binder->typedef_names, param->name);
        put(&call, i ? ", " : "");
        put_declarator(binder, param->type, is_plain ? safe_name(binder, param->name) : "");
    }
    put(&call, function->params.count == 0 ? "void)" : function->is_variadic ? ", ...)" : ")");
    binder->out = out;
    put_c_comment(out, function->decl.doc, 0);
    put_declarator(binder, function->returns, buffer_text(&call));
    put(out, ";\n");
    buffer_free(&call);
}

static void put_functions(Binder *binder) {
    const Model *model = binder->model;
    put_char(binder->out, '\n');
    for (size_t i = 0; i < model->functions.count; i++) {
        put_prototype(binder, model->functions.items[i]);
    }
}

/* Prints the macros that give a function its other names. */
static void put_renames(Binder *binder, const Function *function) {
    for (size_t i = 0; i < decl_name_count(&function->decl); i++) {
        const char *name = decl_name(&function->decl, i);
        if (!text_equal(name, function->symbol) && safe_name(binder, name) == name) {
            putf(binder->out, "#define %s %s\n", name, safe_name(binder, function->symbol));
        }
    }
}

/* What makes a literal of this type; NULL if that takes a cast, which #if cannot read. */
static const char *literal_suffix(const Type *type) {
    static const char *const suffixes[][2] = {
        {"int", ""},         {"unsigned int", "U"},         {"long", "L"}, {"unsigned long", "UL"},
        {"long long", "LL"}, {"unsigned long long", "ULL"},
    };
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        if (text_equal(type->spelling, suffixes[i][0])) {
            return suffixes[i][1];
        }
    }
    return NULL;
}

static void put_literal(Buffer *out, int64_t value, bool is_signed, const char *suffix) {
    if (!is_signed || value >= 0) {
        putf(out, "%" PRIu64 "%s", (uint64_t)value, suffix);
    } else if (value == INT32_MIN || value == INT64_MIN) { /* its magnitude needs a wider type */
        putf(out, "(%" PRId64 "%s - 1)", value + 1, suffix);
    } else {
        putf(out, "(%" PRId64 "%s)", value, suffix);
    }
}

static void put_value(Binder *binder, const Constant *constant) {
    Buffer *out = binder->out;
    const char *suffix = literal_suffix(constant->type);
    if (constant->value_kind == CONSTANT_STRING) {
        put_c_string(out, constant->string);
        return;
    }
    if (suffix) {
        put_literal(out, constant->integer, constant->type->is_signed, suffix);
        return;
    }
    put(out, "((");
    put_declarator(binder, constant->type, "");
    put_char(out, ')');
    if (constant->value_kind == CONSTANT_FLOAT) {
        put_c_real(out, constant->real);
    } else {
        put_c_integer(out, constant->integer, type_is_signed(constant->type));
    }
    put_char(out, ')');
}

/* The model does not say which constants were members of a nameless enum. A macro serves for both
 * kinds, unless it would replace a field's name. */
static bool is_better_as_enumerator(const Binder *binder, const Constant *constant) {
    const char *name = constant->decl.name;
    return map_get(&binder->field_names, name) && text_equal(constant->type->spelling, "int") &&
           !map_get(&binder->enumerator_names, name) && !map_get(&binder->typedef_names, name) &&
           !model_find_function(binder->model, name);
}

static void put_constant(Binder *binder, const Constant *constant) {
    Buffer *out = binder->out;
    const char *name = constant->decl.name;
    put_c_comment(out, constant->decl.doc, 0);
    if (is_better_as_enumerator(binder, constant)) {
        putf(out, "enum { %s = %" PRId64 " };\n", safe_name(binder, name), constant->integer);
        return;
    }
    bool is_keyword = safe_name(binder, name) != name;
    putf(out, "%s#define %s ", is_keyword ? "#ifndef __cplusplus\n" : "", name);
    put_value(binder, constant);
    put(out, is_keyword ? "\n#endif\n" : "\n");
}

static void put_declarations(Binder *binder) {
    const Model *model = binder->model;
    Buffer *out = binder->out;
    put_real_header_test(binder);
    put(out, "#ifndef CUDESC_LOADER_ONLY\n\n");
    put(out, "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n");
    put_types(binder);
    put_functions(binder);
    put(out, "\n#ifdef __cplusplus\n}\n#endif\n\n");
    for (size_t i = 0; i < model->functions.count; i++) {
        put_renames(binder, model->functions.items[i]);
    }
    put(out, "\n#endif");
}

/* They come last, where they can hide no declaration's name. */
static void put_constants(Binder *binder) {
    put(binder->out, "#ifndef CUDESC_LOADER_ONLY\n");
    for (size_t i = 0; i < binder->model->constants.count; i++) {
        put_constant(binder, binder->model->constants.items[i]);
    }
    put(binder->out, "#endif");
}

static const char *section(Binder *binder, void (*put_section)(Binder *)) {
    Buffer text = {0};
    binder->out = &text;
    put_section(binder);
    binder->out = NULL;
    return buffer_finish(&text, binder->arena);
}

bool emit_bindings(const Model *model, const EmitOptions *options, Output *output, Error *error) {
    (void)options;
    Binder binder = {
        .model = model, .lowering = lower(&output->arena, model), .arena = &output->arena};
    choose_names(&binder);
    find_misaligned_records(&binder);
    Marker markers[] = {
        {"IDENTITY", ""},
        {"TARGET_GUARD", c_target_guard(binder.arena, model)},
        {"DECLARATIONS", section(&binder, put_declarations)},
        {"LOADERS", section(&binder, put_loaders)},
        {"CONSTANTS", section(&binder, put_constants)},
    };
    markers[0].text = markers_identity(binder.arena, markers, COUNT_OF(markers));
    const char *path = "bindings/cudesc_cuda.h";
    return template_fill(output_file(output, path), path, markers, COUNT_OF(markers), error);
}
