#include "catalog/json.h"
#include "json/read.h"

bool catalog_read_json(Arena *arena, const TextFile *file, Catalog *catalog, Error *error) {
    Model *model = load_model(arena, file, error);
    return model && catalog_add(arena, catalog, model, PRODUCT_CUDA, error);
}
