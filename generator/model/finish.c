/* What is derived from the model's plain facts: order, look-ups, aliases, callbacks' functions. */
#include "model/model.h"

static int compare_names(const void *a, const void *b) {
    return strcmp((*(const Decl *const *)a)->name, (*(const Decl *const *)b)->name);
}

int compare_callback_ids(const void *left, const void *right) {
    const Callback *a = left;
    const Callback *b = right;
    return a->domain != b->domain ? (int)a->domain - (int)b->domain
                                  : (a->id > b->id) - (a->id < b->id);
}

static int unfitness(const Enumerator *enumerator) {
    return enumerator->sentinel * 4 + enumerator->mask * 2 + enumerator->deprecated;
}

/* Of several names for one value, outputs show the first that is no sentinel, mask or deprecated.
 */
static int compare_preference(const Enumerator *a, const Enumerator *b) {
    return unfitness(a) != unfitness(b) ? unfitness(a) - unfitness(b) : (a > b) - (a < b);
}

static int compare_signed(const void *left, const void *right) {
    const Enumerator *a = *(const Enumerator *const *)left;
    const Enumerator *b = *(const Enumerator *const *)right;
    if (a->value == b->value) {
        return compare_preference(a, b);
    }
    return a->value < b->value ? -1 : 1;
}

static int compare_unsigned(const void *left, const void *right) {
    const Enumerator *a = *(const Enumerator *const *)left;
    const Enumerator *b = *(const Enumerator *const *)right;
    int order = compare_signed(left, right);
    return (a->value < 0) != (b->value < 0) ? -order : order;
}

static void order_values(Arena *arena, Enum *enumeration) {
    enumeration->by_value.count = 0;
    for (size_t i = 0; i < enumeration->values.count; i++) {
        LIST_PUSH(arena, &enumeration->by_value, &enumeration->values.items[i]);
    }
    LIST_SORT(&enumeration->by_value, enumeration->is_signed ? compare_signed : compare_unsigned);

    const Enumerator **sorted = enumeration->by_value.items;
    size_t kept = 0;
    for (size_t i = 0; i < enumeration->values.count; i++) {
        Enumerator *enumerator = (Enumerator *)sorted[i];
        bool repeats = kept > 0 && sorted[kept - 1]->value == enumerator->value;
        enumerator->alias_of = repeats ? sorted[kept - 1] : NULL;
        if (!repeats) {
            sorted[kept++] = enumerator;
        }
    }
    enumeration->by_value.count = kept;
}

static void index_table(Model *model, DeclKind kind) {
    Map *names = &model->names[kind];
    size_t count = model_count(model, kind);
    *names = (Map){0};
    map_reserve(model->arena, names, count);
    for (size_t i = 0; i < count; i++) {
        Decl *decl = model_decl(model, kind, i);
        decl->index = i;
        for (size_t j = 0; j < decl_name_count(decl); j++) {
            map_put(model->arena, names, decl_name(decl, j), decl);
        }
        if (kind == DECL_ENUM || kind == DECL_GROUP) {
            order_values(model->arena, (Enum *)decl);
        }
    }
}

static bool takes_fields_of(const Function *function, const Record *params) {
    if (function->params.count != (params ? params->fields.count : 0)) {
        return false;
    }
    for (size_t i = 0; params && i < params->fields.count; i++) {
        const Type *field = type_resolve(params->fields.items[i].type);
        const Type *param = type_resolve(function->params.items[i].type);
        if (field->kind != param->kind || type_size(field) != type_size(param)) {
            return false;
        }
    }
    return true;
}

/* CUPTI keeps an old id when a function's parameters change under the same symbol. The declaration
 * belongs to the newest id whose struct fits it, so the walk goes backwards. */
void model_link_callbacks(Model *model) {
    bool *claimed = NEW_ARRAY(model->arena, bool, model->functions.count);
    for (size_t i = model->callbacks.count; i-- > 0;) {
        Callback *callback = &model->callbacks.items[i];
        const Function *function = model_find_symbol(model, callback->function);
        callback->form = form_of(model->arena, callback->function);
        callback->declaration = NULL;
        if (function && !claimed[function->decl.index] &&
            takes_fields_of(function, callback->params)) {
            claimed[function->decl.index] = true;
            callback->declaration = function;
        }
    }
}

static const char *plain_symbol_of(const Function *function) {
    bool is_versioned =
        starts_with(function->symbol, "__") && text_equal(function->decl.api, "nvjitlink");
    return is_versioned && !text_equal(function->decl.name, function->symbol) ? function->decl.name
                                                                              : NULL;
}

static void link_procs(Model *model) {
    for (size_t i = 0; i < model->procs.count; i++) {
        Function *function = model_find_symbol(model, model->procs.items[i].symbol);
        if (function) {
            function->proc_version = model->procs.items[i].version;
        }
    }
}

void model_finish(Model *model) {
    LIST_SORT(&model->enums, compare_names);
    LIST_SORT(&model->groups, compare_names);
    LIST_SORT(&model->records, compare_names);
    LIST_SORT(&model->typedefs, compare_names);
    LIST_SORT(&model->functions, compare_names);
    LIST_SORT(&model->constants, compare_names);
    LIST_SORT(&model->variables, compare_names);
    LIST_SORT(&model->callbacks, compare_callback_ids);
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        index_table(model, kind);
    }
    model->symbols = (Map){0};
    map_reserve(model->arena, &model->symbols, model->functions.count);
    for (size_t i = 0; i < model->functions.count; i++) {
        Function *function = model->functions.items[i];
        function->form = form_of(model->arena, function->symbol);
        function->plain_symbol = plain_symbol_of(function);
        map_put(model->arena, &model->symbols, function->symbol, function);
    }
    model_link_callbacks(model);
    link_procs(model);
    model_list_libraries(model);
}
