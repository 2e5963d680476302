/* Merges the editions' entries by their JSON, which holds every fact that a model has. */
#include "catalog/json.h"

/* Ties are between the variants of one name, which share no edition. */
static int or_by_first_edition(int order, const Variant *a, const Variant *b) {
    for (size_t i = 0; !order && i < EDITION_LIMIT; i++) {
        order = editions_have(&b->editions, i) - editions_have(&a->editions, i);
    }
    return order;
}

static int compare_decl_variants(const void *left, const void *right) {
    const Variant *a = left;
    const Variant *b = right;
    return or_by_first_edition(strcmp(a->decl->name, b->decl->name), a, b);
}

static int compare_callback_variants(const void *left, const void *right) {
    const Variant *a = left;
    const Variant *b = right;
    return or_by_first_edition(compare_callback_ids(a->callback, b->callback), a, b);
}

static int compare_proc_variants(const void *left, const void *right) {
    const Variant *a = left;
    const Variant *b = right;
    return or_by_first_edition(compare_procs(a->proc, b->proc), a, b);
}

static Variant *variant_new(Arena *arena, const Model *model, JsonTable table, size_t index) {
    Variant *variant = NEW(arena, Variant);
    if (table == JSON_CALLBACKS) {
        variant->callback = &model->callbacks.items[index];
    } else if (table == JSON_PROCS) {
        variant->proc = &model->procs.items[index];
    } else {
        variant->decl = model_decl(model, table, index);
    }
    return variant;
}

VariantList catalog_entry_variants(Arena *arena, const Catalog *catalog, JsonTable table) {
    LIST(Variant *) found = {0};
    Map by_json = {0};
    Buffer json = {0};
    for (size_t edition = 0; edition < catalog->editions.count; edition++) {
        const Model *model = catalog->editions.items[edition].model;
        for (size_t i = 0; i < json_entry_count(model, table); i++) {
            json.length = 0;
            put_json_entry(&json, model, table, i);
            Variant *variant = map_get_n(&by_json, json.data, json.length);
            if (!variant) {
                variant = variant_new(arena, model, table, i);
                variant->json = arena_copy_n(arena, json.data, json.length);
                map_put_n(arena, &by_json, variant->json, json.length, variant);
                LIST_PUSH(arena, &found, variant);
            }
            editions_add(&variant->editions, edition);
        }
    }
    buffer_free(&json);
    VariantList variants = {NEW_ARRAY(arena, Variant, found.count), found.count, found.count};
    for (size_t i = 0; i < found.count; i++) {
        variants.items[i] = *found.items[i];
    }
    LIST_SORT(&variants, table == JSON_CALLBACKS ? compare_callback_variants
                         : table == JSON_PROCS   ? compare_proc_variants
                                                 : compare_decl_variants);
    return variants;
}

VariantList catalog_variants(Arena *arena, const Catalog *catalog, DeclKind kind) {
    return catalog_entry_variants(arena, catalog, kind);
}
