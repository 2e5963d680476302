#include "catalog/catalog.h"

static Edition edition_of(Model *model, Product axis) {
    Edition edition = {.model = model, .axis = axis};
    edition.releases[PRODUCT_CUDA] = release_number(model->toolkit_version);
    for (Product product = PRODUCT_CUDA + 1; product < PRODUCT_COUNT; product++) {
        const char *version = library_version(&model->library_versions, product_words[product]);
        edition.releases[product] = release_number(version);
    }
    return edition;
}

static int compare_editions(const void *left, const void *right) {
    const Edition *a = left;
    const Edition *b = right;
    int order = (int)b->axis - (int)a->axis;
    order = order ? order : a->releases[a->axis] - b->releases[b->axis];
    return order ? order : strcmp(a->model->target, b->model->target);
}

const char *edition_name(Arena *arena, const Edition *edition) {
    Release release = {edition->axis, edition->releases[edition->axis]};
    return release.number ? release_name(arena, release) : NULL;
}

static bool check_place(Arena *arena, const Catalog *catalog, const Edition *edition,
                        Error *error) {
    if (catalog->editions.count == EDITION_LIMIT) {
        return FAIL(error, "the releases times the targets are more than the limit of %d",
                    EDITION_LIMIT);
    }
    const char *name = edition_name(arena, edition);
    for (size_t i = 0; i < catalog->editions.count; i++) {
        const Edition *other = &catalog->editions.items[i];
        if (!name != !other->releases[other->axis]) {
            return FAIL(error, "one of the releases describes nothing of CUDA, so it has no number "
                               "to tell it from the others by");
        }
        if (compare_editions(edition, other) == 0) {
            return FAIL(error, "%s%s is given twice for %s", name ? "the release " : "",
                        name ? name : "a description of no CUDA release", edition->model->target);
        }
    }
    return true;
}

static void list_releases(Arena *arena, Catalog *catalog, Product product) {
    ReleaseList *releases = &catalog->releases[product];
    EditionSet axis = catalog_axis(catalog, product);
    releases->count = 0;
    for (size_t i = 0; i < catalog->editions.count; i++) {
        Release release = {product, catalog->editions.items[i].releases[product]};
        if (editions_have(&axis, i) && release.number && !releases_contain(releases, release)) {
            LIST_PUSH(arena, releases, release);
        }
    }
    LIST_SORT(releases, compare_releases);
}

bool catalog_add(Arena *arena, Catalog *catalog, Model *model, Product axis, Error *error) {
    Edition edition = edition_of(model, axis);
    if (!check_place(arena, catalog, &edition, error)) {
        return false;
    }
    LIST_PUSH(arena, &catalog->editions, edition);
    LIST_SORT(&catalog->editions, compare_editions);
    if (!strings_contain(&catalog->targets, model->target)) {
        LIST_PUSH(arena, &catalog->targets, model->target);
        LIST_SORT(&catalog->targets, compare_strings);
    }
    for (Product product = 0; product < PRODUCT_COUNT; product++) {
        list_releases(arena, catalog, product);
    }
    return true;
}

const Model *catalog_newest(const Catalog *catalog, const char *target) {
    for (size_t i = catalog->editions.count; i-- > 0;) {
        const Model *model = catalog->editions.items[i].model;
        if (!target || text_equal(model->target, target)) {
            return model;
        }
    }
    return NULL;
}

EditionSet catalog_on_target(const Catalog *catalog, const char *target) {
    EditionSet set = {0};
    for (size_t i = 0; i < catalog->editions.count; i++) {
        if (!target || text_equal(catalog->editions.items[i].model->target, target)) {
            editions_add(&set, i);
        }
    }
    return set;
}

EditionSet catalog_all(const Catalog *catalog) {
    return catalog_on_target(catalog, NULL);
}

EditionSet catalog_axis(const Catalog *catalog, Product product) {
    EditionSet set = {0};
    for (size_t i = 0; i < catalog->editions.count; i++) {
        const Edition *edition = &catalog->editions.items[i];
        bool is_shared_end = !editions_empty(&set) && edition->releases[product] &&
                             edition->model == catalog_newest(catalog, edition->model->target);
        if (edition->axis == product || is_shared_end) {
            editions_add(&set, i);
        }
    }
    return set;
}

static bool varies_along(const Catalog *catalog, const EditionSet *editions, Product product) {
    EditionSet axis = catalog_axis(catalog, product);
    for (size_t i = 0; i < catalog->targets.count; i++) {
        EditionSet on_target = catalog_on_target(catalog, catalog->targets.items[i]);
        EditionSet line = editions_common(&axis, &on_target);
        EditionSet present = editions_common(&line, editions);
        if (!editions_empty(&present) && !editions_equal(&present, &line)) {
            return true;
        }
    }
    return false;
}

Product catalog_deciding_product(const Catalog *catalog, const EditionSet *editions) {
    for (Product product = 0; product < PRODUCT_COUNT; product++) {
        if (varies_along(catalog, editions, product)) {
            return product;
        }
    }
    return PRODUCT_CUDA;
}
