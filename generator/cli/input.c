#include "annotate/annotate.h"
#include "cli/input_sources.h"
#include "model/api.h"
#include "model/select.h"

bool input_option(Arena *arena, InputOptions *options, int code, const char *argument) {
    switch (code) {
    case OPTION_TOOLKIT:
        options->toolkit = argument;
        return true;
    case OPTION_TARGET:
        options->target = argument;
        return true;
    case OPTION_RELEASE:
        strings_add_list(arena, &options->releases, argument);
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

/* Keeps those of `faults` that `more` has too: what is wrong in every edition so far. */
static void keep_shared(StringList *faults, const StringList *more, size_t edition) {
    if (edition == 0) {
        *faults = *more;
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < faults->count; i++) {
        faults->items[kept] = faults->items[i];
        kept += strings_contain(more, faults->items[i]);
    }
    faults->count = kept;
}

/* One file serves all releases, so a name in it need only be in one of them. */
static bool annotate_editions(const Catalog *catalog, const TextFile *file, Error *error) {
    if (catalog->editions.count == 1) {
        return annotate_from_file(catalog->editions.items[0].model, file, error);
    }
    StringList nowhere = {0};
    for (size_t i = 0; i < catalog->editions.count; i++) {
        StringList unused = {0};
        if (!annotate_what_fits(catalog->editions.items[i].model, file, &unused, error)) {
            return false;
        }
        keep_shared(&nowhere, &unused, i);
    }
    return !nowhere.count || FAIL(error, "%s fits none of the releases", nowhere.items[0]);
}

static bool add_annotations(const Loader *loader) {
    const StringList *paths = &loader->options->annotations;
    for (size_t i = 0; i < paths->count; i++) {
        TextFile *file = NEW(loader->arena, TextFile);
        if (!file_read(loader->arena, paths->items[i], file, loader->error) ||
            !annotate_editions(loader->catalog, file, loader->error)) {
            return false;
        }
        LIST_PUSH(loader->arena, loader->sources, paths->items[i]);
    }
    return true;
}

static bool apply_only(const Loader *loader) {
    StringList nowhere = {0};
    for (size_t i = 0; i < loader->catalog->editions.count; i++) {
        Model *model = loader->catalog->editions.items[i].model;
        StringList unmatched =
            model_keep_matching(model, &loader->options->only, loader->options->whole_families);
        keep_shared(&nowhere, &unmatched, i);
    }
    const char *apis =
        strings_join(loader->arena, &catalog_newest(loader->catalog, NULL)->apis, ", ");
    return !nowhere.count ||
           FAIL(loader->error,
                "--only '%s' matches nothing in %s; `cudesc show NAME` suggests names",
                strings_join(loader->arena, &nowhere, ","), *apis ? apis : "the headers");
}

static void keep_asked_apis(const Loader *loader) {
    for (size_t i = 0; i < loader->catalog->editions.count; i++) {
        Model *model = loader->catalog->editions.items[i].model;
        if (!map_get_n(&loader->selected, &model, sizeof(Model *))) {
            model_keep_apis(model, &model->apis);
        }
    }
}

const Catalog *input_load_catalog(Arena *arena, const InputOptions *options, StringList *sources,
                                  Error *error) {
    StringList unwanted_sources = {0};
    Loader loader = {.arena = arena,
                     .options = options,
                     .sources = sources ? sources : &unwanted_sources,
                     .catalog = NEW(arena, Catalog),
                     .error = error};
    if (!apis_check(&options->apis, error) || !load_editions(&loader) ||
        !add_annotations(&loader)) {
        return NULL;
    }
    keep_asked_apis(&loader);
    return !options->only.count || apply_only(&loader) ? loader.catalog : NULL;
}

Model *input_load(Arena *arena, const InputOptions *options, StringList *sources, Error *error) {
    const Catalog *catalog = input_load_catalog(arena, options, sources, error);
    if (catalog && catalog->editions.count > 1) {
        error_set(error,
                  "this takes one release on one target, and was given %zu: choose with "
                  "--release and --target",
                  catalog->editions.count);
        return NULL;
    }
    return catalog ? catalog->editions.items[0].model : NULL;
}
