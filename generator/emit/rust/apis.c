#include "emit/rust/apis.h"

#include "emit/rust/conditions.h"

static ApiUse *find_api(const ApiGraph *graph, const char *name) {
    for (size_t i = 0; i < graph->apis.count; i++) {
        if (text_equal(graph->apis.items[i].name, name)) {
            return &graph->apis.items[i];
        }
    }
    return NULL;
}

static void add_use(ApiGraph *graph, const char *user, const char *used) {
    if (!find_api(graph, used)) {
        LIST_PUSH(graph->arena, &graph->apis, (ApiUse){.name = arena_copy(graph->arena, used)});
    }
    StringList *users = &find_api(graph, used)->users;
    if (!strings_contain(users, user)) {
        LIST_PUSH(graph->arena, users, arena_copy(graph->arena, user));
    }
}

static void use_type(ApiGraph *graph, const char *user, const Type *type) {
    for (; type; type = type->target) {
        for (size_t i = 0; i < type->params.count; i++) {
            use_type(graph, user, type->params.items[i]);
        }
        if (type->decl) {
            add_use(graph, user, api_of(type->decl));
        }
    }
}

static void use_members(ApiGraph *graph, const char *user, const MemberList *members) {
    for (size_t i = 0; i < members->count; i++) {
        use_type(graph, user, members->items[i].type);
    }
}

static void add_decl(ApiGraph *graph, const Decl *decl) {
    const char *api = api_of(decl);
    add_use(graph, api, api);
    if (decl->kind == DECL_RECORD) {
        use_members(graph, api, &((const Record *)decl)->fields);
    } else if (decl->kind == DECL_TYPEDEF) {
        use_type(graph, api, ((const Typedef *)decl)->type);
    } else if (decl->kind == DECL_CONSTANT) {
        use_type(graph, api, ((const Constant *)decl)->type);
    } else if (decl->kind == DECL_VARIABLE) {
        use_type(graph, api, ((const Variable *)decl)->type);
    } else if (decl->kind == DECL_FUNCTION) {
        use_type(graph, api, ((const Function *)decl)->returns);
        use_members(graph, api, &((const Function *)decl)->params);
    } else if (decl->kind == DECL_ENUM) {
        const Enum *enumeration = (const Enum *)decl;
        for (size_t i = 0; i < enumeration->values.count; i++) {
            use_type(graph, api, enumeration->values.items[i].value_type);
        }
    }
}

void api_graph_add(ApiGraph *graph, const Model *model) {
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            add_decl(graph, model_decl(model, kind, i));
        }
    }
    if (model->procs.count) {
        add_use(graph, DRIVER_FEATURE, DRIVER_FEATURE);
    }
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const Record *params = model->callbacks.items[i].params;
        if (params) {
            add_use(graph, CUPTI_FEATURE, CUPTI_FEATURE);
            add_use(graph, CUPTI_FEATURE, api_of(&params->decl));
        }
    }
}

StringList api_features(const ApiGraph *graph) {
    StringList features = {0};
    for (size_t i = 0; i < graph->apis.count; i++) {
        if (!text_equal(graph->apis.items[i].name, SHARED_API)) {
            LIST_PUSH(graph->arena, &features, graph->apis.items[i].name);
        }
    }
    LIST_SORT(&features, compare_strings);
    return features;
}

const char *api_types_cfg(const ApiGraph *graph, const char *api) {
    StringList users = {0};
    LIST_PUSH(graph->arena, &users, api);
    for (size_t i = 0; i < users.count; i++) { /* it grows, until it has the users' users too */
        const StringList *direct = &find_api(graph, users.items[i])->users;
        for (size_t j = 0; j < direct->count; j++) {
            if (!strings_contain(&users, direct->items[j])) {
                LIST_PUSH(graph->arena, &users, direct->items[j]);
            }
        }
    }
    LIST_SORT(&users, compare_strings);
    StringList features = {0};
    for (size_t i = 0; i < users.count; i++) {
        if (!text_equal(users.items[i], SHARED_API)) {
            LIST_PUSH(graph->arena, &features,
                      arena_format(graph->arena, "feature = \"%s\"", users.items[i]));
        }
    }
    return cfg_any(graph->arena, &features);
}
