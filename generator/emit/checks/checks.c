/* The checks' file, and the assertions about what the preprocessor knows. */
#include "emit/checks/checks.h"

#include "emit/checks/checker.h"
#include "emit/template.h"

#include <inttypes.h>

static const char *includes(Arena *arena, const Model *model) {
    Buffer out = {0};
    for (size_t i = 0; i < model->defines.count; i++) {
        const char *define = model->defines.items[i];
        int name = (int)strcspn(define, "=(");
        int head = (int)strcspn(define, "=");
        putf(&out, "#ifndef %.*s\n#define %.*s %s\n#endif\n", name, define, head, define,
             define[head] ? define + head + 1 : "1");
    }
    for (size_t i = 0; i < model->headers.count; i++) {
        if (strings_contain(&(StringList){model->headers.items, i, i}, model->headers.items[i])) {
            warning("two headers are named %s, and the checks can include only one of them",
                    model->headers.items[i]);
        }
        putf(&out, "%s#include \"%s\"", i ? "\n" : "", model->headers.items[i]);
    }
    return buffer_finish(&out, arena);
}

static void check_constant(Buffer *out, const Constant *constant) {
    const char *name = constant->decl.name;
    const Type *type = type_resolve(constant->type);
    if (constant->value_kind == CONSTANT_STRING) {
        putf(out, "CUDESC_STRING(%s, ", name);
        put_c_string(out, constant->string);
    } else if (constant->value_kind == CONSTANT_FLOAT) {
        putf(out, "CUDESC_REAL(%s, ", name);
        put_c_real(out, constant->real);
        putf(out, ", %" PRIu64, type_size(type));
    } else if (type->kind == TYPE_POINTER) {
        putf(out, "CUDESC_POINTER(%s, 0x%" PRIx64, name, (uint64_t)constant->integer);
    } else if (type->kind == TYPE_ENUM) {
        putf(out, "CUDESC_ENUMERATOR(%s, ", name);
        put_c_integer(out, constant->integer, type_is_signed(type));
    } else {
        putf(out, "CUDESC_INTEGER(%s, ", name);
        put_c_integer(out, constant->integer, type->is_signed);
        putf(out, ", %" PRIu64 ", %d", type->size, type->is_signed);
    }
    put(out, ");\n");
}

static void check_symbols(Buffer *out, const Function *function) {
    for (size_t i = 0; i < decl_name_count(&function->decl); i++) {
        const char *name = decl_name(&function->decl, i);
        putf(out, "CUDESC_SYMBOL_OF(%s, %s);\n", name, function->symbol);
    }
}

static void check_callbacks(Buffer *out, const Model *model) {
    put(out, "\n#ifndef CUDESC_CUDA_H /* bindings have the ids only if they were selected */\n");
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const Callback *callback = &model->callbacks.items[i];
        putf(out, "CUDESC_ENUMERATOR(CUPTI_%s_TRACE_CBID_%s, %" PRIu32 ");\n",
             callback->domain == DOMAIN_DRIVER ? "DRIVER" : "RUNTIME", callback->name,
             callback->id);
    }
    put(out, "#endif\n");
}

static void undefine(Checker *checker, Map *done, const char *name) {
    if (!map_get(done, name)) {
        map_put(checker->arena, done, name, name);
        putf(&checker->out, "#undef %s\n", name);
    }
}

static void undefine_constant(Checker *checker, Map *done, const char *name) {
    if (name && model_find(checker->model, DECL_CONSTANT, name)) {
        undefine(checker, done, name);
    }
}

/* A header may declare a name and then define a macro that hides it, and the checks of types must
 * see the declaration. So once the macros are checked, each constant that has a declaration's name
 * is undefined. So is every field's name, since a macro such as `#define sa_handler u.sa_handler`
 * is no constant, and the model does not know of it. */
static void uncover_names(Checker *checker) {
    const Model *model = checker->model;
    Map done = {0};
    map_put(checker->arena, &done, "defined", "a name that #undef refuses");
    put(&checker->out, "\n/* From here on, no macro may hide a declared name. */\n");
    for (DeclKind kind = DECL_ENUM; kind < DECL_CONSTANT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            undefine_constant(checker, &done, model_decl(model, kind, i)->name);
            undefine_constant(checker, &done, model_decl(model, kind, i)->tag);
        }
    }
    for (size_t i = 0; i < model->enums.count; i++) {
        const Enum *enumeration = model->enums.items[i];
        for (size_t j = 0; j < enumeration->values.count; j++) {
            undefine_constant(checker, &done, enumeration->values.items[j].name);
        }
    }
    for (size_t i = 0; i < model->records.count; i++) {
        const MemberList *fields = &model->records.items[i]->fields;
        for (size_t j = 0; j < fields->count; j++) {
            if (!model_find_function(model, fields->items[j].name)) {
                undefine(checker, &done, fields->items[j].name);
            }
        }
    }
}

bool emit_checks(const Model *model, const EmitOptions *options, Output *output, Error *error) {
    (void)options;
    Checker checker = {.model = model, .arena = &output->arena};
    for (size_t i = 0; i < model->constants.count; i++) {
        check_constant(&checker.out, model->constants.items[i]);
    }
    for (size_t i = 0; i < model->functions.count; i++) {
        check_symbols(&checker.out, model->functions.items[i]);
    }
    check_callbacks(&checker.out, model);
    uncover_names(&checker);
    check_types(&checker);

    const Marker markers[] = {
        {"TARGET", model->target},
        {"MSVC_TARGET", target_is_msvc(model->target) ? "1" : "0"},
        {"INCLUDES", includes(checker.arena, model)},
        {"ASSERTIONS", buffer_text(&checker.out)},
        {"BIT_FIELDS", buffer_text(&checker.bit_fields)},
    };
    bool filled = template_fill(output_file(output, "checks/checks.c"), "checks/checks.c", markers,
                                COUNT_OF(markers), error);
    buffer_free(&checker.out);
    buffer_free(&checker.bit_fields);
    return filled;
}
