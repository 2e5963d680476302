#include "model/select.h"

#include "base/globs.h"
#include "model/api.h"

typedef struct {
    Model *model;
    bool *kept[DECL_KIND_COUNT];
    bool *kept_callbacks;
    LIST(const Decl *) pending; /* kept, but not yet what they need */
} Selection;

static Selection start_selection(Model *model) {
    Selection selection = {.model = model};
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        selection.kept[kind] = NEW_ARRAY(model->arena, bool, model_count(model, kind));
    }
    selection.kept_callbacks = NEW_ARRAY(model->arena, bool, model->callbacks.count);
    return selection;
}

static void keep(Selection *selection, const Decl *decl) {
    if (decl && !selection->kept[decl->kind][decl->index]) {
        selection->kept[decl->kind][decl->index] = true;
        LIST_PUSH(selection->model->arena, &selection->pending, decl);
    }
}

static void keep_type(Selection *selection, const Type *type) {
    for (; type; type = type->target) {
        keep(selection, type->decl);
        for (size_t i = 0; i < type->params.count; i++) {
            keep_type(selection, type->params.items[i]);
        }
    }
}

static void keep_members(Selection *selection, const MemberList *members) {
    for (size_t i = 0; i < members->count; i++) {
        keep_type(selection, members->items[i].type);
        keep(selection, (const Decl *)members->items[i].meaning.flags);
    }
}

static void keep_callback(Selection *selection, size_t index) {
    const Callback *callback = &selection->model->callbacks.items[index];
    selection->kept_callbacks[index] = true;
    keep(selection, (const Decl *)callback->params);
    keep_type(selection, callback->returns);
}

static void keep_values(Selection *selection, const Enum *enumeration) {
    for (size_t i = 0; i < enumeration->values.count; i++) {
        const Enumerator *enumerator = &enumeration->values.items[i];
        keep_type(selection, enumerator->value_type);
        if (enumeration->decl.kind == DECL_GROUP) {
            keep(selection, model_find(selection->model, DECL_CONSTANT, enumerator->name));
        }
    }
}

static void keep_needs(Selection *selection, const Decl *decl) {
    switch (decl->kind) {
    case DECL_RECORD:
        keep_members(selection, &((const Record *)decl)->fields);
        break;
    case DECL_TYPEDEF:
        keep_type(selection, ((const Typedef *)decl)->type);
        break;
    case DECL_FUNCTION:
        keep_type(selection, ((const Function *)decl)->returns);
        keep_members(selection, &((const Function *)decl)->params);
        break;
    case DECL_CONSTANT:
        keep_type(selection, ((const Constant *)decl)->type);
        break;
    case DECL_VARIABLE:
        keep_type(selection, ((const Variable *)decl)->type);
        break;
    default:
        keep_values(selection, (const Enum *)decl);
        break;
    }
}

#define KEEP_FLAGGED(list, flags)                                                                  \
    do {                                                                                           \
        size_t kept = 0;                                                                           \
        for (size_t i = 0; i < (list).count; i++) {                                                \
            (list).items[kept] = (list).items[i];                                                  \
            kept += (flags)[i];                                                                    \
        }                                                                                          \
        (list).count = kept;                                                                       \
    } while (0)

/* A family's rows stay or go together: with some missing, a look-up would give a wrong symbol. */
static void keep_procs_of_functions(Model *model) {
    Map families = {0};
    for (size_t i = 0; model->procs.count && i < model->functions.count; i++) {
        const Function *function = model->functions.items[i];
        map_put(model->arena, &families, function->form.family, function);
        for (size_t j = 0; j < decl_name_count(&function->decl); j++) {
            map_put(model->arena, &families, decl_name(&function->decl, j), function);
        }
    }
    bool *is_kept = NEW_ARRAY(model->arena, bool, model->procs.count);
    for (size_t i = 0; i < model->procs.count; i++) {
        is_kept[i] = map_get(&families, model->procs.items[i].family) != NULL;
    }
    KEEP_FLAGGED(model->procs, is_kept);
}

static void finish_selection(Selection *selection) {
    Model *model = selection->model;
    while (selection->pending.count) {
        keep_needs(selection, selection->pending.items[--selection->pending.count]);
    }
    KEEP_FLAGGED(model->enums, selection->kept[DECL_ENUM]);
    KEEP_FLAGGED(model->groups, selection->kept[DECL_GROUP]);
    KEEP_FLAGGED(model->records, selection->kept[DECL_RECORD]);
    KEEP_FLAGGED(model->typedefs, selection->kept[DECL_TYPEDEF]);
    KEEP_FLAGGED(model->functions, selection->kept[DECL_FUNCTION]);
    KEEP_FLAGGED(model->constants, selection->kept[DECL_CONSTANT]);
    KEEP_FLAGGED(model->variables, selection->kept[DECL_VARIABLE]);
    KEEP_FLAGGED(model->callbacks, selection->kept_callbacks);
    keep_procs_of_functions(model);
    model_finish(model);
}

static bool is_kept_only_if_needed(const Decl *decl) {
    return decl->declared_for != DECLARED_FOR_C && decl->kind != DECL_FUNCTION;
}

void model_keep_added_forms(Model *model, const StringList *names) {
    Selection selection = start_selection(model);
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            const Decl *decl = model_decl(model, kind, i);
            if (decl->declared_for != DECLARED_FOR_INTERNAL || strings_contain(names, decl->name)) {
                keep(&selection, decl);
            }
        }
    }
    for (size_t i = 0; i < model->callbacks.count; i++) {
        keep_callback(&selection, i);
    }
    finish_selection(&selection);
}

/* The structs of a graphics API's callbacks need both that API and CUPTI. Gives a flag for each
 * record that is such a struct, and takes it from its callback where the API is not asked for. */
static bool *find_graphics_params(Model *model, const StringList *apis) {
    bool *is_params = NEW_ARRAY(model->arena, bool, model->records.count);
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const Record **params = &model->callbacks.items[i].params;
        const char *api = *params ? (*params)->decl.api : NULL;
        if (api && !text_equal(api, CALLBACK_API) && api_find(api)) {
            is_params[(*params)->decl.index] = true;
            *params = strings_contain(apis, api) ? *params : NULL;
        }
    }
    return is_params;
}

void model_keep_apis(Model *model, const StringList *apis) {
    Selection selection = start_selection(model);
    const bool *is_graphics_params = find_graphics_params(model, apis);
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            const Decl *decl = model_decl(model, kind, i);
            if (is_kept_only_if_needed(decl) || (kind == DECL_RECORD && is_graphics_params[i])) {
                continue;
            }
            if (decl->requested || text_equal(decl->api, USER_API) ||
                strings_contain(apis, decl->api)) {
                keep(&selection, decl);
            }
        }
    }
    for (size_t i = 0; strings_contain(apis, CALLBACK_API) && i < model->callbacks.count; i++) {
        keep_callback(&selection, i);
    }
    finish_selection(&selection);
}

static bool match_decl(GlobSet *globs, const Decl *decl) {
    const char *other = decl_other_name(decl);
    bool matches = other && glob_set_match(globs, other);
    for (size_t i = 0; i < decl_name_count(decl); i++) {
        matches |= glob_set_match(globs, decl_name(decl, i));
    }
    return matches;
}

static void keep_declarations(Selection *selection, GlobSet *globs) {
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < model_count(selection->model, kind); i++) {
            const Decl *decl = model_decl(selection->model, kind, i);
            if (match_decl(globs, decl)) {
                keep(selection, decl);
            }
        }
    }
}

static void keep_other_forms(Selection *selection) {
    const Model *model = selection->model;
    Map families = {0};
    for (size_t i = 0; i < model->functions.count; i++) {
        if (selection->kept[DECL_FUNCTION][i]) {
            map_put(model->arena, &families, model->functions.items[i]->form.family, model);
        }
    }
    for (size_t i = 0; i < model->functions.count; i++) {
        if (map_get(&families, model->functions.items[i]->form.family)) {
            keep(selection, &model->functions.items[i]->decl);
        }
    }
}

static void keep_callbacks(Selection *selection, GlobSet *globs) {
    const Model *model = selection->model;
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const Callback *callback = &model->callbacks.items[i];
        const Function *function = model_find_symbol(model, callback->function);
        bool is_wanted = function && selection->kept[DECL_FUNCTION][function->decl.index];
        is_wanted |= glob_set_match(globs, callback->name);
        is_wanted |= glob_set_match(globs, callback->function);
        if (is_wanted) {
            keep_callback(selection, i);
        }
    }
}

static void keep_enums_by_enumerator(Selection *selection, GlobSet *globs) {
    for (size_t i = 0; i < selection->model->enums.count; i++) {
        const Enum *enumeration = selection->model->enums.items[i];
        for (size_t j = 0; j < enumeration->values.count; j++) {
            if (glob_set_match(globs, enumeration->values.items[j].name)) {
                keep(selection, &enumeration->decl);
            }
        }
    }
}

/* A glob stands for an enumerator's enum only if it matches no declaration. */
StringList model_keep_matching(Model *model, const StringList *globs, bool whole_families) {
    Selection selection = start_selection(model);
    GlobSet all = glob_set(model->arena, globs);
    keep_declarations(&selection, &all);
    if (whole_families) {
        keep_other_forms(&selection);
    }
    keep_callbacks(&selection, &all);
    StringList rest = glob_set_unmatched(model->arena, &all);
    GlobSet others = glob_set(model->arena, &rest);
    keep_enums_by_enumerator(&selection, &others);
    finish_selection(&selection);
    return glob_set_unmatched(model->arena, &others);
}

static void drop_member_docs(MemberList *members) {
    for (size_t i = 0; i < members->count; i++) {
        members->items[i].doc = NULL;
    }
}

static void drop_docs(Decl *decl) {
    decl->doc = NULL;
    if (decl->kind == DECL_RECORD) {
        drop_member_docs(&((Record *)decl)->fields);
    } else if (decl->kind == DECL_FUNCTION) {
        drop_member_docs(&((Function *)decl)->params);
    } else if (decl->kind == DECL_ENUM || decl->kind == DECL_GROUP) {
        for (size_t i = 0; i < ((Enum *)decl)->values.count; i++) {
            ((Enum *)decl)->values.items[i].doc = NULL;
        }
    }
}

void model_drop_docs(Model *model) {
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            drop_docs(model_decl(model, kind, i));
        }
    }
}
