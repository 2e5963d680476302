/* Merges the editions' declarations by their JSON, which holds every fact that a model has. */
#include "catalog/catalog.h"
#include "json/json.h"

/* Variants are made edition by edition, so their places break ties between those of one name. */
static int compare_variants(const void *left, const void *right) {
    const Variant *a = left;
    const Variant *b = right;
    int order = strcmp(a->decl->name, b->decl->name);
    for (size_t i = 0; !order && i < EDITION_LIMIT; i++) {
        order = editions_have(&b->editions, i) - editions_have(&a->editions, i);
    }
    return order;
}

VariantList catalog_variants(Arena *arena, const Catalog *catalog, DeclKind kind) {
    LIST(Variant *) found = {0};
    Map by_json = {0};
    Buffer json = {0};
    for (size_t edition = 0; edition < catalog->editions.count; edition++) {
        const Model *model = catalog->editions.items[edition].model;
        for (size_t i = 0; i < model_count(model, kind); i++) {
            json.length = 0;
            put_json_decl(&json, model_decl(model, kind, i));
            Variant *variant = map_get_n(&by_json, json.data, json.length);
            if (!variant) {
                variant = NEW(arena, Variant);
                variant->decl = model_decl(model, kind, i);
                variant->json = arena_copy_n(arena, json.data, json.length);
                map_put_n(arena, &by_json, variant->json, json.length, variant);
                LIST_PUSH(arena, &found, variant);
            }
            editions_add(&variant->editions, edition);
        }
    }
    buffer_free(&json);
    VariantList variants = {0};
    for (size_t i = 0; i < found.count; i++) {
        LIST_PUSH(arena, &variants, *found.items[i]);
    }
    LIST_SORT(&variants, compare_variants);
    return variants;
}
