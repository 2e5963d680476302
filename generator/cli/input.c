#include "cli/input.h"

#include "annotate/annotate.h"
#include "cli/watchdog.h"
#include "model/select.h"
#include "model/syntax.h"
#include "parse/parse.h"
#include "toolkit/toolkit.h"
#include "json/read.h"

#define DEFAULT_APIS "driver,runtime,cupti"

bool input_option(Arena *arena, InputOptions *options, int code, const char *argument) {
    switch (code) {
    case OPTION_TOOLKIT:
        options->toolkit = argument;
        return true;
    case OPTION_TARGET:
        options->target = argument;
        return true;
    case OPTION_FROM:
        options->from = argument;
        return true;
    case OPTION_NO_DOCS:
        options->no_docs = true;
        return true;
    case OPTION_ALL_SYMBOLS:
        options->all_symbols = true;
        return true;
    case OPTION_API:
        strings_add_list(arena, &options->apis, argument);
        return true;
    case OPTION_ONLY:
        strings_add_list(arena, &options->only, argument);
        return true;
    case OPTION_HEADER:
        LIST_PUSH(arena, &options->headers, argument);
        return true;
    case OPTION_ANNOTATIONS:
        LIST_PUSH(arena, &options->annotations, argument);
        return true;
    case 'I':
        LIST_PUSH(arena, &options->include_dirs, argument);
        return true;
    case 'D':
        LIST_PUSH(arena, &options->defines, argument);
        return true;
    default:
        return false;
    }
}

/* These are written into generated code. */
static bool check_spellings(const InputOptions *options, Error *error) {
    for (size_t i = 0; i < options->defines.count; i++) {
        if (!is_define(options->defines.items[i])) {
            return FAIL(error, "-D takes NAME or NAME=VALUE on one line, not '%s'",
                        options->defines.items[i]);
        }
    }
    for (size_t i = 0; i < options->headers.count; i++) {
        if (is_file(options->headers.items[i]) &&
            !is_header_name(base_name(options->headers.items[i]))) {
            return FAIL(error, "#include cannot name the header '%s'; rename it",
                        options->headers.items[i]);
        }
    }
    return true;
}

/* A user's header alone needs no toolkit, but may include from one. */
static bool plan_parse(Arena *arena, const InputOptions *options, Toolkit *toolkit,
                       ParseRequest *request, Error *error) {
    *request = (ParseRequest){.user_headers = options->headers,
                              .defines = options->defines,
                              .target = options->target,
                              .docs = !options->no_docs};
    StringList apis = options->apis;
    if (!apis.count && !options->headers.count) {
        strings_add_list(arena, &apis, DEFAULT_APIS);
    }
    if (!toolkit_find(arena, options->toolkit, options->target, toolkit, error)) {
        *toolkit = (Toolkit){0};
        request->include_dirs = options->include_dirs;
        return !apis.count && !options->toolkit;
    }
    for (size_t i = 0; i < options->include_dirs.count; i++) {
        const char *folder = options->include_dirs.items[i];
        if (!toolkit_add_folder(arena, toolkit, folder) &&
            !(apis.count && toolkit_override_with(arena, toolkit, folder))) {
            LIST_PUSH(arena, &request->include_dirs, folder);
        }
    }
    request->toolkit_dirs = toolkit->include_dirs;
    return toolkit_choose_apis(arena, toolkit, &apis, &request->apis, &request->headers, error);
}

static bool is_toolkit_api(const char *api) {
    return api_find(api) != NULL;
}

static bool is_user_api(const char *api) {
    return text_equal(api, USER_API);
}

static bool declares_any(const Model *model, bool (*is_of)(const char *api)) {
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            if (is_of(model_decl(model, kind, i)->api)) {
                return true;
            }
        }
    }
    return false;
}

StringList input_exact_names(Arena *arena, const InputOptions *options) {
    StringList names = {0};
    for (size_t i = 0; i < options->only.count; i++) {
        LIST_PUSH(arena, &names, options->only.items[i]);
    }
    if (options->sought) {
        LIST_PUSH(arena, &names, options->sought);
    }
    return names;
}

static bool may_name_added_form(const Model *model, const StringList *names) {
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        bool is_declared = !is_identifier(name);
        for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
            is_declared |= model_find(model, kind, name) != NULL;
        }
        if (!is_declared && !text_equal(form_of(model->arena, name).family, name)) {
            return true;
        }
    }
    return false;
}

/* Added forms cost a further reading of the headers, which is made only if they may be wanted. */
static bool add_hidden_functions(Model *model, const InputOptions *options,
                                 const ParseRequest *request, StringList *sources, Error *error) {
    if (!parse_hidden_functions(model, request, DECLARED_FOR_CXX, sources, error)) {
        return false;
    }
    StringList names = input_exact_names(model->arena, options);
    if (!options->all_symbols && !may_name_added_form(model, &names)) {
        return true;
    }
    if (!parse_hidden_functions(model, request, DECLARED_FOR_INTERNAL, sources, error)) {
        return false;
    }
    if (!options->all_symbols) {
        model_keep_added_forms(model, &names);
    }
    return true;
}

static Model *from_headers(Arena *arena, const InputOptions *options, StringList *sources,
                           Error *error) {
    Toolkit toolkit = {0};
    ParseRequest request;
    if (!check_spellings(options, error) ||
        !plan_parse(arena, options, &toolkit, &request, error)) {
        return NULL;
    }
    watchdog_start();
    Model *model = parse_headers(arena, &request, sources, error);
    bool ok = model && add_hidden_functions(model, options, &request, sources, error);
    watchdog_stop();
    if (!ok || !toolkit_read_procs(&toolkit, model, sources, error) ||
        !annotate_builtin(model, error)) {
        return NULL;
    }
    if (declares_any(model, is_toolkit_api)) {
        model->toolkit_version = toolkit_version(arena, &toolkit);
    }
    if (!request.apis.count && !declares_any(model, is_user_api)) {
        warning("%s declares nothing itself; name each header that it includes with --header",
                strings_join(arena, &options->headers, ", "));
    }
    return model;
}

static bool narrow_apis(Model *model, const InputOptions *options, Error *error) {
    if (!options->apis.count || strings_contain(&options->apis, "all")) {
        return true;
    }
    for (size_t i = 0; i < options->apis.count; i++) {
        if (!strings_contain(&model->apis, options->apis.items[i])) {
            return FAIL(error, "%s does not describe the API %s", options->from,
                        options->apis.items[i]);
        }
    }
    StringList kept = {0};
    for (size_t i = 0; i < model->apis.count; i++) {
        if (strings_contain(&options->apis, model->apis.items[i])) {
            LIST_PUSH(model->arena, &kept, model->apis.items[i]);
        }
    }
    StringList headers = {0};
    for (size_t i = 0; i < model->headers.count; i++) {
        const char *header = model->headers.items[i];
        if (api_headers_list(&kept, header) || !api_headers_list(&model->apis, header)) {
            LIST_PUSH(model->arena, &headers, model->headers.items[i]);
        }
    }
    model->apis = kept;
    model->headers = headers;
    return true;
}

static Model *from_json(Arena *arena, const InputOptions *options, StringList *sources,
                        Error *error) {
    if (options->toolkit || options->target || options->headers.count ||
        options->include_dirs.count || options->defines.count) {
        error_set(error, "--from reads no headers, so it does not go with --toolkit, --header, "
                         "--target, -I or -D");
        return NULL;
    }
    TextFile file;
    Model *model =
        file_read(arena, options->from, &file, error) ? load_model(arena, &file, error) : NULL;
    LIST_PUSH(arena, sources, options->from);
    if (model && options->no_docs) {
        model_drop_docs(model);
    }
    return model && narrow_apis(model, options, error) ? model : NULL;
}

static bool add_annotations(Model *model, const StringList *paths, StringList *sources,
                            Error *error) {
    for (size_t i = 0; i < paths->count; i++) {
        TextFile *file = NEW(model->arena, TextFile);
        if (!file_read(model->arena, paths->items[i], file, error) ||
            !annotate_from_file(model, file, error)) {
            return false;
        }
        LIST_PUSH(model->arena, sources, paths->items[i]);
    }
    return true;
}

static bool apply_only(Model *model, const StringList *globs, Error *error) {
    StringList unmatched = {0};
    model_keep_matching(model, globs, &unmatched);
    if (unmatched.count) {
        const char *apis = strings_join(model->arena, &model->apis, ", ");
        return FAIL(error, "--only '%s' matches nothing in %s; `cudesc show NAME` suggests names",
                    strings_join(model->arena, &unmatched, ","), *apis ? apis : "the headers");
    }
    return true;
}

/* An output with nothing of an API that was asked for would only fail later, in someone's build. */
static bool check_none_is_empty(const Model *model, const InputOptions *options, Error *error) {
    for (size_t i = 0; i < model->apis.count; i++) {
        const Api *api = api_find(model->apis.items[i]);
        if (!api || library_find(&model->libraries, api->name)) {
            continue;
        }
        if (!options->from) {
            return FAIL(error,
                        "the %s API came out empty: its %s declares nothing\nSee whether that file "
                        "is whole, and that no -D switches it off and no --header names it.",
                        api->name, api->headers[0]);
        }
        if (strings_contain(&options->apis, api->name)) {
            return FAIL(error, "%s describes nothing of the API %s", options->from, api->name);
        }
    }
    return true;
}

Model *input_load(Arena *arena, const InputOptions *options, StringList *sources, Error *error) {
    StringList unwanted_sources = {0};
    sources = sources ? sources : &unwanted_sources;
    if (!apis_check(&options->apis, error)) {
        return NULL;
    }
    Model *model = (options->from ? from_json : from_headers)(arena, options, sources, error);
    if (!model || !check_none_is_empty(model, options, error) ||
        !add_annotations(model, &options->annotations, sources, error)) {
        return NULL;
    }
    if (!options->from || options->apis.count) {
        model_keep_apis(model, &model->apis);
    }
    return !options->only.count || apply_only(model, &options->only, error) ? model : NULL;
}
