/* A catalog as a cudesc.json: schema 1 for one edition, and schema 2 for several. Schema 2 lists
 * the editions, and then schema 1's tables with an entry for each variant. An entry belongs to the
 * editions that have one of its "releases" and one of its "targets". */
#pragma once

#include "base/file.h"
#include "catalog/catalog.h"
#include "json/json.h"

/* catalog_variants for any table: callbacks and rows for cuGetProcAddress too. */
VariantList catalog_entry_variants(Arena *arena, const Catalog *catalog, JsonTable table);

bool put_json_catalog(Arena *arena, Buffer *out, const Catalog *catalog, Error *error);

/* Reading trusts nothing in the file. It has two steps, so that an edition which is not wanted
 * costs little. */
typedef struct JsonCatalog JsonCatalog;

/* Adds the file's editions to an empty catalog, as models that have their release, target and
 * APIs, and no declarations yet. NULL on failure. `scratch` must outlive the result. */
JsonCatalog *json_catalog_open(Arena *arena, Arena *scratch, const TextFile *file, Catalog *catalog,
                               Error *error);

/* Reads the declarations of those editions of that catalog. Call it once. */
bool json_catalog_fill(JsonCatalog *json, const EditionSet *editions);
