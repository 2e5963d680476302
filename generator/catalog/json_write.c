/* Writes schema 2. An entry's releases and targets have a line of their own, so a new release
 * changes only those lines, and adds the entries that are new. */
#include "base/workers.h"
#include "catalog/json.h"
#include "json/keys.h"

typedef struct {
    Arena *arena;
    const Catalog *catalog;
    StringList releases; /* in the editions' order; a lone NULL if they have no names */
    size_t release_of[EDITION_LIMIT];
    Map headings; /* by EditionSet: few sets serve thousands of entries */
    VariantList tables[JSON_TABLE_COUNT];
    _Atomic JsonTable next_table; /* the first that no worker has taken */
} Writer;

/* Targets that agree on which releases have an entry. The sets are of places in `releases`. */
typedef struct {
    EditionSet with, without;
    StringList targets;
} Block;

typedef LIST(Block) BlockList;

static void list_releases(Writer *writer) {
    StringList *releases = &writer->releases;
    for (size_t i = 0; i < writer->catalog->editions.count; i++) {
        const char *name = edition_name(writer->arena, &writer->catalog->editions.items[i]);
        if (!i || !text_equal(name, releases->items[releases->count - 1])) {
            LIST_PUSH(writer->arena, releases, name);
        }
        writer->release_of[i] = releases->count - 1;
    }
}

static Block block_of_target(const Writer *writer, const EditionSet *editions, const char *target) {
    Block block = {0};
    for (size_t i = 0; i < writer->catalog->editions.count; i++) {
        if (text_equal(writer->catalog->editions.items[i].model->target, target)) {
            editions_add(editions_have(editions, i) ? &block.with : &block.without,
                         writer->release_of[i]);
        }
    }
    return block;
}

static bool overlap(const EditionSet *a, const EditionSet *b) {
    EditionSet both = editions_common(a, b);
    return !editions_empty(&both);
}

/* Two lists, of releases and of targets, are easy to query, but cannot say "from 12.0 on Linux and
 * from 12.4 on Windows". Such an entry is written twice. So each target joins the first block that
 * it does not contradict. A target that lacks a release altogether has no say on that release. */
static BlockList split_into_blocks(const Writer *writer, const EditionSet *editions) {
    BlockList blocks = {0};
    const StringList *targets = &writer->catalog->targets;
    for (size_t i = 0; i < targets->count; i++) {
        Block own = block_of_target(writer, editions, targets->items[i]);
        if (editions_empty(&own.with)) {
            continue;
        }
        size_t place = 0;
        while (place < blocks.count && (overlap(&blocks.items[place].with, &own.without) ||
                                        overlap(&blocks.items[place].without, &own.with))) {
            place++;
        }
        if (place == blocks.count) {
            LIST_PUSH(writer->arena, &blocks, own);
        }
        Block *block = &blocks.items[place];
        block->with = editions_union(&block->with, &own.with);
        block->without = editions_union(&block->without, &own.without);
        LIST_PUSH(writer->arena, &block->targets, targets->items[i]);
    }
    return blocks;
}

static const char *heading_of(const Writer *writer, const Block *block) {
    StringList releases = {0};
    for (size_t i = 0; i < writer->releases.count; i++) {
        if (editions_have(&block->with, i) && writer->releases.items[i]) {
            LIST_PUSH(writer->arena, &releases, writer->releases.items[i]);
        }
    }
    Buffer text = {0};
    put(&text, DECL_LINE "{");
    if (releases.count) {
        putf(&text, "\"releases\": [\"%s\"], ", strings_join(writer->arena, &releases, "\", \""));
    }
    putf(&text, "\"targets\": [\"%s\"]," DECL_LINE " ",
         strings_join(writer->arena, &block->targets, "\", \""));
    return buffer_finish(&text, writer->arena);
}

/* How each of a variant's entries starts, up to its own first key. */
static const StringList *headings_of(Writer *writer, const EditionSet *editions) {
    StringList *headings = map_get_n(&writer->headings, editions, sizeof *editions);
    if (!headings) {
        headings = NEW(writer->arena, StringList);
        BlockList blocks = split_into_blocks(writer, editions);
        for (size_t i = 0; i < blocks.count; i++) {
            LIST_PUSH(writer->arena, headings, heading_of(writer, &blocks.items[i]));
        }
        map_put_n(writer->arena, &writer->headings, editions, sizeof *editions, headings);
    }
    return headings;
}

static void merge_tables(void *shared, Arena *arena) {
    Writer *writer = shared;
    for (JsonTable table; (table = writer->next_table++) < JSON_TABLE_COUNT;) {
        writer->tables[table] = catalog_entry_variants(arena, writer->catalog, table);
    }
}

static void put_table(Writer *writer, Buffer *out, JsonTable table) {
    VariantList variants = writer->tables[table];
    putf(out, "," TABLE_LINE "\"%s\": [", table_words[table]);
    size_t count = 0;
    for (size_t i = 0; i < variants.count; i++) {
        const StringList *headings = headings_of(writer, &variants.items[i].editions);
        for (size_t j = 0; j < headings->count; j++) {
            begin_item(out, count++, headings->items[j]);
            put(out, variants.items[i].json + strlen("{"));
        }
    }
    end_list(out, count, TABLE_LINE);
}

static bool put_editions(const Writer *writer, Buffer *out, Error *error) {
    const Catalog *catalog = writer->catalog;
    put(out, "," TABLE_LINE "\"editions\": [");
    for (size_t i = 0; i < catalog->editions.count; i++) {
        begin_item(out, i, DECL_LINE "{\"release\": ");
        put_word(out, writer->releases.items[writer->release_of[i]]);
        if (!put_json_origin(out, catalog->editions.items[i].model, ", ", error)) {
            return false;
        }
        put_char(out, '}');
    }
    end_list(out, catalog->editions.count, TABLE_LINE);
    return true;
}

bool put_json_catalog(Arena *arena, Buffer *out, const Catalog *catalog, Error *error) {
    if (catalog->editions.count == 1) {
        return put_json_model(out, catalog->editions.items[0].model, error);
    }
    Writer writer = {.arena = arena, .catalog = catalog};
    list_releases(&writer);
    putf(out, "{" TABLE_LINE "\"schema\": %d", SCHEMA_OF_SEVERAL);
    if (!put_editions(&writer, out, error)) {
        return false;
    }
    run_workers(arena, JSON_TABLE_COUNT, merge_tables, &writer);
    for (JsonTable table = 0; table < JSON_TABLE_COUNT; table++) {
        put_table(&writer, out, table);
    }
    put(out, "\n}\n");
    return true;
}
