/* Reads an edition of schema 2 as a schema 1 file whose tables hold only that edition's entries, so
 * that each gets every check of json/read/. */
#include "catalog/json.h"
#include "json/read/stages.h"

/* Each edition gets its own copy of an entry, so a small file could ask for vast memory. */
enum { EXPANDED_MIB_LIMIT = 4096 };

struct JsonCatalog {
    Arena *arena, *scratch;
    const Catalog *catalog;
    int schema;
    Reader reader; /* for what belongs to no one edition */
    Node root;
    Map by_release, by_target; /* each name to its EditionSet */
};

static Reader reader_for(const JsonCatalog *json, Model *model) {
    return (Reader){.model = model, .path = json->reader.path, .error = json->reader.error};
}

static bool add_edition(JsonCatalog *json, Catalog *catalog, Node node) {
    Reader reader = reader_for(json, model_new(json->arena));
    node.reader = &reader;
    read_origin(&node);
    const Node *release = KEY(&node, "release");
    const char *name =
        json->schema == SCHEMA_OF_ONE ? NULL : node_text(release, NULL, "a release's name");
    ReleaseRange range = {0};
    Product axis = name && release_range_read(name, &range) ? range.product : PRODUCT_CUDA;
    Error cause;
    if (!reader.failed && !catalog_add(json->arena, catalog, reader.model, axis, &cause)) {
        node_fail(&node, "%s", cause.message);
    }
    for (size_t i = 0; json->schema != SCHEMA_OF_ONE && i < catalog->editions.count; i++) {
        const Edition *edition = &catalog->editions.items[i];
        if (edition->model == reader.model &&
            !text_equal(name, edition_name(json->scratch, edition))) {
            node_fail(release, "this is not the release that \"toolkit\" or \"library_versions\" "
                               "gives");
        }
    }
    return !reader.failed;
}

static bool add_editions(JsonCatalog *json, Catalog *catalog) {
    const Node *list = required(KEY(&json->root, "editions"));
    for (size_t i = 0; i < node_length(list); i++) {
        if (!add_edition(json, catalog, node_item(list, i))) {
            return false;
        }
    }
    size_t count = catalog->editions.count;
    if (!count || catalog->editions.items[count - 1].axis != PRODUCT_CUDA) {
        node_fail(list, count ? "none of these is a release of CUDA" : "the list is empty");
    }
    return !json->reader.failed;
}

JsonCatalog *json_catalog_open(Arena *arena, Arena *scratch, const TextFile *file, Catalog *catalog,
                               Error *error) {
    JsonCatalog *json = NEW(scratch, JsonCatalog);
    *json = (JsonCatalog){
        .arena = arena,
        .scratch = scratch,
        .catalog = catalog,
        .reader = {.path = file->path, .error = error},
        .root = {.reader = &json->reader, .json = tree_parse(arena, scratch, file, error)}};
    json->schema = json->root.json ? read_schema(&json->root, SCHEMA_OF_SEVERAL) : 0;
    bool ok = json->schema == SCHEMA_OF_ONE ? add_edition(json, catalog, json->root)
                                            : json->schema && add_editions(json, catalog);
    return ok ? json : NULL;
}

static void index_name(Arena *arena, Map *sets, const char *name, size_t edition) {
    if (!map_get(sets, name)) {
        map_put(arena, sets, name, NEW(arena, EditionSet));
    }
    editions_add(map_get(sets, name), edition);
}

static void index_editions(JsonCatalog *json) {
    for (size_t i = 0; i < json->catalog->editions.count; i++) {
        const Edition *edition = &json->catalog->editions.items[i];
        const char *release = edition_name(json->scratch, edition);
        if (release) {
            index_name(json->scratch, &json->by_release, release, i);
        }
        index_name(json->scratch, &json->by_target, edition->model->target, i);
    }
}

/* The editions that have any of the list's names. */
static EditionSet read_names(const Node *list, const Map *sets, const char *what) {
    EditionSet editions = {0};
    for (size_t i = 0; i < node_length(required(list)); i++) {
        const char *name = value_text(ITEM(list, i)->json);
        const EditionSet *named = name ? map_get(sets, name) : NULL;
        if (named) {
            editions = editions_union(&editions, named);
        } else {
            node_fail_as_not(ITEM(list, i), what);
        }
    }
    return editions;
}

static EditionSet read_owners(const JsonCatalog *json, const Node *entry) {
    EditionSet owners =
        read_names(KEY(entry, "targets"), &json->by_target, "a target in \"editions\"");
    const Node *releases = KEY(entry, "releases");
    if (json->by_release.count || releases->json) {
        EditionSet named = read_names(releases, &json->by_release, "a release in \"editions\"");
        owners = editions_common(&owners, &named);
    }
    if (editions_empty(&owners)) {
        node_fail(entry, "no edition has one of its releases and one of its targets");
    }
    return owners;
}

typedef struct {
    PlaceList tables[JSON_TABLE_COUNT];
} Contents;

/* Deals the entries out to the wanted editions. */
static Contents *list_contents(JsonCatalog *json, const EditionSet *wanted) {
    size_t edition_count = json->catalog->editions.count;
    Contents *contents = NEW_ARRAY(json->scratch, Contents, edition_count);
    uint64_t bytes = 0;
    for (JsonTable table = 0; table < JSON_TABLE_COUNT; table++) {
        Node list = table_node(&json->root, table);
        for (size_t place = 0; place < node_length(&list); place++) {
            Node entry = node_item(&list, place);
            EditionSet owners = read_owners(json, &entry);
            for (size_t i = 0; i < edition_count; i++) {
                if (editions_have(&owners, i) && editions_have(wanted, i)) {
                    LIST_PUSH(json->scratch, &contents[i].tables[table], (uint32_t)place);
                    bytes += entry.json->length;
                }
            }
            if (bytes >> 20 > EXPANDED_MIB_LIMIT) {
                error_set(json->reader.error,
                          "%s: its editions add up to more than the limit of %d MiB: take fewer, "
                          "with --release or --target",
                          json->reader.path, EXPANDED_MIB_LIMIT);
                return NULL;
            }
        }
    }
    return json->reader.failed ? NULL : contents;
}

static bool fill(const JsonCatalog *json, const Edition *edition, const Contents *contents) {
    Reader reader = reader_for(json, edition->model);
    if (contents) {
        const char *name = edition_name(json->scratch, edition);
        const char *target = edition->model->target;
        reader.edition = name ? arena_format(json->scratch, "%s for %s", name, target) : target;
    }
    Node root = {.reader = &reader, .json = json->root.json};
    return read_tables(&root, contents ? contents->tables : NULL);
}

bool json_catalog_fill(JsonCatalog *json, const EditionSet *editions) {
    const Catalog *catalog = json->catalog;
    if (json->schema == SCHEMA_OF_ONE) {
        return fill(json, &catalog->editions.items[0], NULL);
    }
    index_editions(json);
    const Contents *contents = list_contents(json, editions);
    bool ok = contents != NULL;
    for (size_t i = 0; ok && i < catalog->editions.count; i++) {
        ok = !editions_have(editions, i) || fill(json, &catalog->editions.items[i], &contents[i]);
    }
    return ok;
}
