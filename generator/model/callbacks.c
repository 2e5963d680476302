/* Joins CUPTI's callback ids to their functions and parameter structs, by its naming scheme. */
#include "model/model.h"

typedef struct {
    Domain domain;
    const char *ids, *prefix, *status;
} Scheme;

static const Scheme schemes[] = {
    {DOMAIN_DRIVER, "CUpti_driver_api_trace_cbid", "CUPTI_DRIVER_TRACE_CBID_", "CUresult"},
    {DOMAIN_RUNTIME, "CUpti_runtime_api_trace_cbid", "CUPTI_RUNTIME_TRACE_CBID_", "cudaError_t"},
};

/* A callback whose function no header declares is an older or per-thread form of a public one, and
 * those all return a status. Nothing is known of nvcc's private entry points, which start with __.
 */
static const Type *result_of(const Model *model, const Callback *callback, const Type *status) {
    const Function *function = model_find_symbol(model, callback->function);
    if (function && function->decl.declared_for == DECLARED_FOR_C) {
        return function->returns;
    }
    return starts_with(callback->function, "__") ? NULL : status;
}

static void join_domain(Model *model, const Scheme *scheme) {
    Arena *arena = model->arena;
    const Enum *ids = model_find_enum(model, scheme->ids);
    const Decl *status = model_find(model, DECL_ENUM, scheme->status);
    const Type *status_type = status ? type_named(arena, status, scheme->status) : NULL;
    for (size_t i = 0; ids && i < ids->by_value.count; i++) {
        const Enumerator *id = ids->by_value.items[i];
        if (id->value == 0 || id->sentinel || !starts_with(id->name, scheme->prefix)) {
            continue;
        }
        const char *name = id->name + strlen(scheme->prefix);
        Callback callback = {
            .domain = scheme->domain,
            .id = (uint32_t)id->value,
            .name = name,
            .function =
                scheme->domain == DOMAIN_RUNTIME ? without_release_suffix(arena, name) : name,
            .params = model_find_record(model, arena_format(arena, "%s_params", name)),
        };
        callback.returns = result_of(model, &callback, status_type);
        LIST_PUSH(arena, &model->callbacks, callback);
    }
}

void join_callbacks(Model *model) {
    for (size_t i = 0; i < COUNT_OF(schemes); i++) {
        join_domain(model, &schemes[i]);
    }
    model_link_callbacks(model);
}
