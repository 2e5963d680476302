/* Takes editions out of a cudesc.json. */
#include "catalog/json.h"
#include "catalog/pairing.h"
#include "cli/input_sources.h"
#include "model/api.h"
#include "model/select.h"

static void narrow_apis(Model *model, const StringList *asked) {
    StringList kept = {0};
    for (size_t i = 0; i < model->apis.count; i++) {
        if (strings_contain(asked, model->apis.items[i])) {
            LIST_PUSH(model->arena, &kept, model->apis.items[i]);
        }
    }
    StringList headers = {0};
    for (size_t i = 0; i < model->headers.count; i++) {
        const char *header = model->headers.items[i];
        if (api_headers_list(&kept, header) || !api_headers_list(&model->apis, header)) {
            LIST_PUSH(model->arena, &headers, header);
        }
    }
    model->apis = kept;
    model->headers = headers;
}

static bool check_api(const Catalog *taken, const char *path, const char *api, Error *error) {
    bool is_listed = false;
    for (size_t i = 0; i < taken->editions.count; i++) {
        const Model *model = taken->editions.items[i].model;
        if (strings_contain(&model->apis, api) && library_find(&model->libraries, api)) {
            return true;
        }
        is_listed |= strings_contain(&model->apis, api);
    }
    return is_listed ? FAIL(error, "%s describes nothing of the API %s", path, api)
                     : FAIL(error, "%s does not describe the API %s", path, api);
}

static bool take(Loader *loader, const Edition *edition) {
    const InputOptions *options = loader->options;
    if (options->no_docs) {
        model_drop_docs(edition->model);
    }
    if (!options->apis.count) {
        map_put_n(loader->arena, &loader->selected, &edition->model, sizeof(Model *), edition);
    } else if (!strings_contain(&options->apis, "all")) {
        StringList apis = with_sibling_apis(loader->arena, options, &options->apis);
        narrow_apis(edition->model, &apis);
    }
    return catalog_add(loader->arena, loader->catalog, edition->model, edition->axis,
                       loader->error);
}

static bool is_on_asked_target(const Loader *loader, const Edition *edition) {
    for (size_t i = 0; i < loader->targets.count; i++) {
        if (text_equal(target_usual_spelling(loader->targets.items[i]), edition->model->target)) {
            return true;
        }
    }
    return !loader->targets.count;
}

static bool check_targets(const Loader *loader, const Catalog *file, const char *path) {
    for (size_t i = 0; i < loader->targets.count; i++) {
        if (!strings_contain(&file->targets, target_usual_spelling(loader->targets.items[i]))) {
            return FAIL(loader->error, "%s has nothing for --target %s; it has %s", path,
                        loader->targets.items[i],
                        strings_join(loader->arena, &file->targets, ", "));
        }
    }
    return true;
}

static bool fits(const Edition *edition, const Pairing *pairing) {
    for (Product product = 0; product < PRODUCT_COUNT; product++) {
        int wanted = pairing->releases[product];
        if (wanted ? edition->releases[product] != wanted : edition->axis == product) {
            return false;
        }
    }
    return true;
}

static bool choose_pairing(Loader *loader, const Catalog *file, const char *path,
                           const Pairing *pairing, Catalog *chosen) {
    bool found = false;
    for (size_t i = 0; i < file->editions.count; i++) {
        const Edition *edition = &file->editions.items[i];
        if (fits(edition, pairing) && is_on_asked_target(loader, edition)) {
            found = true;
            if (!catalog_add(loader->arena, chosen, edition->model, pairing->axis, loader->error)) {
                return false;
            }
        }
    }
    return found ||
           FAIL(loader->error, "%s does not hold %s%s", path, pairing_name(loader->arena, pairing),
                loader->targets.count ? " for that target" : "");
}

static bool choose_ranges(Loader *loader, const Catalog *file, const char *path,
                          const ReleaseRangeList *ranges, Catalog *chosen) {
    ReleaseList offered = {0};
    for (size_t i = 0; i < file->editions.count; i++) {
        for (Product product = 0; product < PRODUCT_COUNT; product++) {
            Release release = {product, file->editions.items[i].releases[product]};
            if (release.number && !releases_contain(&offered, release)) {
                LIST_PUSH(loader->arena, &offered, release);
            }
        }
    }
    LIST_SORT(&offered, compare_releases);
    PairingList pairings = {0};
    bool ok = pairings_choose(loader->arena, &offered, ranges, path, &pairings, loader->error);
    for (size_t i = 0; ok && i < pairings.count; i++) {
        ok = choose_pairing(loader, file, path, &pairings.items[i], chosen);
    }
    return ok;
}

static bool choose_all(Loader *loader, const Catalog *file, Catalog *chosen) {
    bool ok = true;
    for (size_t i = 0; ok && i < file->editions.count; i++) {
        const Edition *edition = &file->editions.items[i];
        ok = !is_on_asked_target(loader, edition) ||
             catalog_add(loader->arena, chosen, edition->model, edition->axis, loader->error);
    }
    return ok;
}

static EditionSet places_in(const Catalog *file, const Catalog *chosen) {
    EditionSet places = {0};
    for (size_t i = 0; i < file->editions.count; i++) {
        for (size_t j = 0; j < chosen->editions.count; j++) {
            if (file->editions.items[i].model == chosen->editions.items[j].model) {
                editions_add(&places, i);
            }
        }
    }
    return places;
}

static JsonCatalog *open_file(Loader *loader, Arena *scratch, const char *path, Catalog *file) {
    TextFile text;
    if (!file_read(scratch, path, &text, loader->error)) {
        if (!loader->options->from) {
            Error cause = *loader->error;
            error_set(loader->error,
                      "%s\nAn item of --release is a release such as 12.4, a range "
                      "such as 11.8..13.0, newest, all, a toolkit's folder or a cudesc.json.",
                      cause.message);
        }
        return NULL;
    }
    LIST_PUSH(loader->arena, loader->sources, path);
    return json_catalog_open(loader->arena, scratch, &text, file, loader->error);
}

static bool read_chosen(Loader *loader, const char *path, const ReleaseRangeList *ranges,
                        Catalog *chosen) {
    Arena scratch = {0};
    Catalog file = {0};
    JsonCatalog *json = open_file(loader, &scratch, path, &file);
    bool ok = json && check_targets(loader, &file, path) &&
              (ranges->count ? choose_ranges(loader, &file, path, ranges, chosen)
                             : choose_all(loader, &file, chosen));
    EditionSet places = places_in(&file, chosen);
    ok = ok && json_catalog_fill(json, &places);
    arena_free(&scratch);
    return ok;
}

bool load_json(Loader *loader, const char *path, const ReleaseRangeList *ranges) {
    const StringList *apis = &loader->options->apis;
    Catalog chosen = {0};
    bool ok = read_chosen(loader, path, ranges, &chosen);
    for (size_t i = 0; ok && i < apis->count && !strings_contain(apis, "all"); i++) {
        ok = check_api(&chosen, path, apis->items[i], loader->error);
    }
    for (size_t i = 0; ok && i < chosen.editions.count; i++) {
        ok = take(loader, &chosen.editions.items[i]);
    }
    return ok;
}
