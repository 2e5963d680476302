/* One CUDA call has many forms: cuMemcpyHtoD is also cuMemcpyHtoD_v2 and cuMemcpyHtoD_v2_ptds,
 * and CUPTI has a parameter struct for each, even for those that the headers no longer declare.
 * An annotation reaches them all, wherever the parameter has the same name and the facts fit. */
#include "annotate/annotator.h"

static size_t without_stream_suffix(const char *symbol) {
    bool per_thread = ends_with(symbol, "_ptsz") || ends_with(symbol, "_ptds");
    return strlen(symbol) - (per_thread ? strlen("_ptsz") : 0);
}

static void add_under(Annotator *annotator, const char *key, size_t length, Decl *decl) {
    DeclList *versions = map_get_n(&annotator->versions, key, length);
    if (!versions) {
        versions = NEW(&annotator->scratch, DeclList);
        map_put_n(&annotator->scratch, &annotator->versions, key, length, versions);
    }
    LIST_PUSH(&annotator->scratch, versions, decl);
}

/* Files it under the call's plain name, and under its own version's. */
static void add_version(Annotator *annotator, const char *symbol, Decl *decl) {
    size_t length = without_stream_suffix(symbol);
    const char *versioned = arena_copy_n(&annotator->scratch, symbol, length);
    size_t plain_length = unversioned_length(versioned);
    add_under(annotator, versioned, plain_length, decl);
    if (plain_length < length) {
        add_under(annotator, versioned, length, decl);
    }
}

void index_versions(Annotator *annotator) {
    const Model *model = annotator->model;
    for (size_t i = 0; i < model->functions.count; i++) {
        Function *function = model->functions.items[i];
        if (word_value(domain_words, COUNT_OF(domain_words), function->decl.api)) {
            add_version(annotator, function->symbol, &function->decl);
        }
    }
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const Callback *callback = &model->callbacks.items[i];
        if (callback->params) {
            add_version(annotator, callback->function, (Decl *)&callback->params->decl);
        }
    }
}

bool is_version_of(const char *symbol, const char *name) {
    size_t length = strlen(name);
    return starts_with(symbol, name) && (symbol[length] == '\0' || symbol[length] == '_');
}

void find_versions(Annotator *annotator, const char *name, DeclList *found) {
    const DeclList *versions = map_get_n(&annotator->versions, name, without_stream_suffix(name));
    for (size_t i = 0; versions && i < versions->count; i++) {
        LIST_PUSH(&annotator->scratch, found, versions->items[i]);
    }
}
