/* Works out a model's libraries from the table of APIs. */
#include "model/api.h"
#include "model/model.h"

const Library *library_find(const LibraryList *libraries, const char *api) {
    for (size_t i = 0; i < libraries->count; i++) {
        if (text_equal(libraries->items[i].api, api)) {
            return &libraries->items[i];
        }
    }
    return NULL;
}

static StringList declaring_apis(const Model *model) {
    StringList apis = {0};
    const char *previous = NULL;
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0, count = model_count(model, kind); i < count; i++) {
            const char *api = model_decl(model, kind, i)->api;
            if (api && api != previous && !strings_contain(&apis, api)) {
                LIST_PUSH(model->arena, &apis, api);
            }
            previous = api;
        }
    }
    return apis;
}

static Library library_of(const Model *model, const Api *api) {
    Library library = {.api = api->name, .link = api->link, .guard = api->guard};
    for (size_t i = 0; i < model->headers.count; i++) {
        if (text_equal(api_of_header(model->headers.items[i]), api->name)) {
            LIST_PUSH(model->arena, &library.headers, model->headers.items[i]);
        }
    }
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        library.files[system] =
            api_library_files(model->arena, api, model->toolkit_version, system);
    }
    return library;
}

void model_list_libraries(Model *model) {
    StringList apis = declaring_apis(model);
    model->libraries = (LibraryList){0};
    for (const Api *api = api_table; api < api_table + api_count; api++) {
        if (strings_contain(&apis, api->name)) {
            LIST_PUSH(model->arena, &model->libraries, library_of(model, api));
        }
    }
}
