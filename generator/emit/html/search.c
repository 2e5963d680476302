/* What the search reads: every name and number when the site opens, and the docs a little later. */
#include "emit/html/relations.h"
#include "emit/html/site.h"
#include "model/api.h"
#include "model/status.h"
#include "json/keys.h"

#include <inttypes.h>

static const char *decimal(Arena *arena, int64_t value, bool is_signed) {
    return arena_format(arena, is_signed ? "%" PRId64 : "%" PRIu64, value);
}

/* `key` tells one term of the entry from another. `value` is NULL for a field. */
static Term *term_for(Website *site, Entry *entry, const char *name, const int64_t *value,
                      Buffer *key) {
    key->length = 0;
    put_n(key, name, strlen(name) + 1);
    if (value) {
        put_n(key, (const char *)value, sizeof *value);
    }
    Term *term = map_get_n(&entry->terms_by_key, key->data, key->length);
    if (!term) {
        size_t slots = entry->track->slot_count;
        term = NEW(site->arena, Term);
        term->name = name;
        term->marks = memset(arena_alloc(site->arena, slots + 1), MARK_ABSENT, slots);
        map_put_n(site->arena, &entry->terms_by_key,
                  arena_copy_n(site->arena, key->data, key->length), key->length, term);
        LIST_PUSH(site->arena, &entry->terms, term);
    }
    return term;
}

static void meet_term(Term *term, const char *doc, size_t slot) {
    term->doc = term->doc ? term->doc : doc;
    term->marks[slot] = MARK_PRESENT;
}

static void add_other_name(Website *site, Entry *entry, const char *name) {
    if (name && !text_equal(name, entry->name) && !strings_contain(&entry->other_names, name)) {
        LIST_PUSH(site->arena, &entry->other_names, name);
    }
}

void gather_terms(Website *site, Entry *entry, const Decl *decl, size_t slot) {
    Buffer key = {0};
    for (size_t i = 0; i < decl->aliases.count; i++) {
        add_other_name(site, entry, decl->aliases.items[i]);
    }
    add_other_name(site, entry, decl_other_name(decl));
    entry->doc = entry->doc ? entry->doc : decl->doc;
    for (size_t i = 0; decl->kind == DECL_ENUM && i < ((const Enum *)decl)->values.count; i++) {
        const Enum *enumeration = (const Enum *)decl;
        const Enumerator *value = &enumeration->values.items[i];
        Term *term = term_for(site, entry, value->name, &value->value, &key);
        if (!term->value) {
            term->value = decimal(site->arena, value->value, enumeration->is_signed);
        }
        meet_term(term, value->doc, slot);
    }
    /* The fields of a callback's struct are only its function's parameters over again. */
    bool has_fields = decl->kind == DECL_RECORD && !entry->holds_arguments;
    for (size_t i = 0; has_fields && i < ((const Record *)decl)->fields.count; i++) {
        const Member *field = &((const Record *)decl)->fields.items[i];
        if (!field->unnamed) {
            meet_term(term_for(site, entry, field->name, NULL, &key), field->doc, slot);
        }
    }
    buffer_free(&key);
}

static const char *value_of(Arena *arena, const Entry *entry) {
    const Constant *constant = entry->table == DECL_CONSTANT ? (const Constant *)entry->decl : NULL;
    if (constant && constant->value_kind == CONSTANT_INTEGER) {
        return decimal(arena, constant->integer, type_is_signed(constant->type));
    }
    return entry->callback ? decimal(arena, entry->callback->id, false) : NULL;
}

/* A letter for each of its traits, as data.js lists them. */
static const char *traits_of(Arena *arena, const Entry *entry) {
    const Decl *decl = entry->decl;
    if (!decl) {
        return "";
    }
    bool is_status = decl->kind == DECL_ENUM && enum_is_status(entry->model, (const Enum *)decl);
    bool is_union = decl->kind == DECL_RECORD && ((const Record *)decl)->is_union;
    return arena_format(
        arena, "%s%s%s%s%s", entry->holds_arguments ? "a" : "", decl->deprecated ? "d" : "",

        is_inner_record(decl) ? "i" : "", is_status ? "s" : "", is_union ? "u" : "");
}

static size_t track_index(const Website *site, const Entry *entry) {
    size_t index = 0;
    while (site->tracks.items[index] != entry->track) {
        index++;
    }
    return index;
}

static void put_entry(const Website *site, Buffer *out, Pool *shared, const Entry *entry) {
    const char *api = entry->decl ? entry->decl->api : CALLBACK_API;
    put_comma(out);
    put(out, "\n[");
    put_text(out, entry->name);
    put_number(out, (size_t)entry->table);
    put_number(out, track_index(site, entry));
    put_pooled_text(out, shared, api ? api : "system");
    put_pooled_text(out, shared, entry->marks);
    put_text(out, traits_of(site->arena, entry));
    put_text(out, value_of(site->arena, entry));
    put_texts(out, &entry->other_names);
    put(out, ",[");
    for (size_t i = 0; i < entry->terms.count; i++) {
        put_comma(out);
        put_char(out, '[');
        put_text(out, entry->terms.items[i]->name);
        put_text(out, entry->terms.items[i]->value);
        put_pooled_text(out, shared, entry->terms.items[i]->marks);
        put_char(out, ']');
    }
    put(out, "]]");
}

void put_search_index(Website *site, Buffer *out) {
    Pool shared = {.arena = site->arena};
    put_key(out, "entries");
    put_char(out, '[');
    for (size_t i = 0; i < site->entries.count; i++) {
        put_entry(site, out, &shared, site->entries.items[i]);
    }
    put_char(out, ']');
    put_key(out, "pool");
    put_pool(out, &shared);
}

/* In the order of the index: each entry's doc, then those of its terms. */
static StringList list_docs(const Website *site) {
    StringList docs = {0};
    for (size_t i = 0; i < site->entries.count; i++) {
        const Entry *entry = site->entries.items[i];
        LIST_PUSH(site->arena, &docs, entry->doc);
        for (size_t j = 0; j < entry->terms.count; j++) {
            LIST_PUSH(site->arena, &docs, entry->terms.items[j]->doc);
        }
    }
    return docs;
}

bool write_search_docs(Website *site) {
    StringList docs = list_docs(site);
    for (size_t i = 0; i < docs.count; i++) {
        if (docs.items[i]) {
            Buffer *out = start_data_file(site, "docs");
            put_texts(out, &docs);
            end_data_file(out);
            return true;
        }
    }
    return false;
}
