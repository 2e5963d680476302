/* The names that a release offers to source code. */
#include "diff/used.h"
#include "diff/uses.h"

static void add_names(Arena *arena, Map *names, const Decl *decl) {
    for (size_t i = 0; i < decl_name_count(decl); i++) {
        map_put(arena, names, decl_name(decl, i), decl);
    }
    if (decl->kind == DECL_FUNCTION) { /* cuMemAlloc is a macro, and cuMemAlloc_v2 is declared */
        map_put(arena, names, ((const Function *)decl)->symbol, decl);
    }
    for (size_t i = 0; decl->kind == DECL_ENUM && i < ((const Enum *)decl)->values.count; i++) {
        map_put(arena, names, ((const Enum *)decl)->values.items[i].name, decl);
    }
}

static void add_declared_names(Arena *arena, Map *names, const Model *model) {
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; kind != DECL_GROUP && i < model_count(model, kind); i++) {
            if (is_declared(model_decl(model, kind, i))) {
                add_names(arena, names, model_decl(model, kind, i));
            }
        }
    }
}

void want_names(Program *program, const Model *model) {
    Arena *arena = program->arena;
    add_declared_names(arena, &program->wanted, model);
    for (size_t i = 0; i < model->records.count; i++) {
        const Record *record = model->records.items[i];
        for (size_t j = 0; j < record->fields.count; j++) {
            map_put(arena, &program->wanted, record->fields.items[j].name, record);
        }
    }
    for (size_t i = 0; i < model->constants.count; i++) {
        map_put(arena, &program->cuda_macros, model->constants.items[i]->decl.name, model);
    }
}

View view_new(const Program *program, const Model *model) {
    View view = {.program = program, .model = model, .conditions = conditions_new(program, model)};
    add_declared_names(program->arena, &view.names, model);
    return view;
}

/* A macro that every release sees, as in a port's `#define cudaMalloc hipMalloc`, is for another
 * platform. Only one under a test of CUDA's version stands in for a lost name. */
bool view_lacks(View *view, const char *name) {
    return !map_get(&view->names, name) && !is_defined_for_release(&view->conditions, name);
}

static bool is_cxx(const Mention *mention) {
    return !ends_with(mention->path, ".c");
}

static int param_count(const Decl *function) {
    return (int)((const Function *)function)->params.count;
}

bool is_kept_for_cxx(const Decl *function, const Mention *mention) {
    static const struct {
        const char *name;
        int argument_count;
    } kept[] = {{"cudaGraphInstantiate", 5}, {"cudaStreamGetCaptureInfo", 3}};
    for (size_t i = 0; i < COUNT_OF(kept); i++) {
        if (text_equal(function->name, kept[i].name)) {
            return mention->argument_count == kept[i].argument_count && is_cxx(mention);
        }
    }
    return false;
}

bool call_fits(const Decl *function, const Mention *mention) {
    return function &&
           (param_count(function) == mention->argument_count || is_kept_for_cxx(function, mention));
}

/* Only the runtime's headers give parameters default values, and only to C++. */
static bool may_use_defaults(const Decl *function, const Mention *mention) {
    return mention->argument_count != NOT_A_CALL &&
           mention->argument_count < param_count(function) && is_cxx(mention) && function->api &&
           starts_with(function->api, "runtime");
}

bool may_take(const Decl *function, const Mention *mention) {
    return mention->argument_count == NOT_A_CALL || ((const Function *)function)->is_variadic ||
           call_fits(function, mention) || may_use_defaults(function, mention);
}

bool stops_before_change(const Decl *old, const Decl *new, const Mention *mention) {
    bool is_same = may_use_defaults(old, mention) && may_use_defaults(new, mention);
    for (int i = 0; is_same && i < mention->argument_count; i++) {
        is_same = text_equal(((const Function *)old)->params.items[i].type->spelling,
                             ((const Function *)new)->params.items[i].type->spelling);
    }
    return is_same;
}
