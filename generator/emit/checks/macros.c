/* The assertions about what the preprocessor knows. */
#include "emit/checks/checker.h"

#include <inttypes.h>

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

/* To gcc, a macro that reads a `static const` is no constant. */
static void check_late_constant(Checker *checker, const Constant *constant) {
    Datum value = {.kind = constant->value_kind == CONSTANT_STRING ? DATUM_STRING : DATUM_INTEGER,
                   .integer = constant->integer,
                   .real = constant->real,
                   .string = constant->string};
    check_at_run_time(checker, constant->decl.name, constant->type, &value);
}

static void check_symbols(Buffer *out, const Function *function) {
    for (size_t i = 0; i < decl_name_count(&function->decl); i++) {
        const char *name = decl_name(&function->decl, i);
        putf(out, "CUDESC_SYMBOL_OF(%s, %s);\n", name, function->symbol);
    }
}

void check_macros(Checker *checker) {
    const Model *model = checker->model;
    for (size_t i = 0; i < model->constants.count; i++) {
        const Constant *constant = model->constants.items[i];
        if (is_checked(checker, &constant->decl) && constant->origin == ORIGIN_VARIABLE) {
            check_late_constant(checker, constant);
        } else if (is_checked(checker, &constant->decl)) {
            check_constant(checker->out, constant);
        }
    }
    for (size_t i = 0; i < model->functions.count; i++) {
        if (is_checked(checker, &model->functions.items[i]->decl)) {
            check_symbols(checker->out, model->functions.items[i]);
        }
    }
}

void check_callbacks(Checker *checker) {
    const Model *model = checker->model;
    Buffer *out = checker->out;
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
        putf(checker->out, "#undef %s\n", name);
    }
}

/* NVIDIA's headers hide no type behind a macro, so only other headers' names are undefined. A
 * typedef that is itself a macro, as in `#define handle void *`, must stay. */
static void uncover_type(Checker *checker, Map *done, const Decl *decl) {
    if (decl->api && !text_equal(decl->api, USER_API)) {
        return;
    }
    bool is_typedef = decl->kind == DECL_TYPEDEF ? ((const Typedef *)decl)->is_declared
                                                 : text_equal(decl->spelling, decl->name);
    const char *names[] = {is_typedef ? decl->name : NULL, decl->tag};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i] && !model_find_function(checker->model, names[i])) {
            undefine(checker, done, names[i]);
        }
    }
}

static void uncover_constant(Checker *checker, Map *done, const char *name) {
    if (name && model_find(checker->model, DECL_CONSTANT, name)) {
        undefine(checker, done, name);
    }
}

static void uncover_members(Checker *checker, Map *done) {
    const Model *model = checker->model;
    for (size_t i = 0; i < model->enums.count; i++) {
        const Enum *enumeration = model->enums.items[i];
        for (size_t j = 0; j < enumeration->values.count; j++) {
            uncover_constant(checker, done, enumeration->values.items[j].name);
        }
    }
    for (size_t i = 0; i < model->records.count; i++) {
        const MemberList *fields = &model->records.items[i]->fields;
        for (size_t j = 0; j < fields->count; j++) {
            if (!model_find_function(model, fields->items[j].name)) {
                undefine(checker, done, fields->items[j].name);
            }
        }
    }
}

/* A header may declare a name and then define a macro that hides it, and the checks of types must
 * see the declaration. So once the macros are checked, the names of types and fields are undefined.
 * The model need not know of the macro: `#define sa_handler u.sa_handler` is no constant. */
void uncover_names(Checker *checker) {
    const Model *model = checker->model;
    Map done = {0};
    map_put(checker->arena, &done, "defined", "a name that #undef refuses");
    put(checker->out, "\n/* From here on, no macro may hide a declared name. */\n");
    for (DeclKind kind = DECL_ENUM; kind < DECL_CONSTANT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            const Decl *decl = model_decl(model, kind, i);
            uncover_constant(checker, &done, decl->name);
            uncover_constant(checker, &done, decl->tag);
            if (kind != DECL_FUNCTION) {
                uncover_type(checker, &done, decl);
            }
        }
    }
    uncover_members(checker, &done);
}
