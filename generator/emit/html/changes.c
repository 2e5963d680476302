/* What changes from each release to each other one, as `cudesc diff` finds and words it.
 *
 * Two releases that are far apart can differ by less than the steps between them, since a name may
 * leave and return. So every pair is compared. Most changes are in many pairs: each is written
 * once, and a pair lists the places of its own. */
#include "diff/report.h"
#include "diff/series.h"
#include "emit/html/site.h"
#include "json/keys.h"

typedef struct {
    Website *site;
    const Track *track;
    Pool pool;        /* of the track's changes */
    Map known_places; /* in that pool, by the changes' keys */
    Buffer scratch;
    size_t (*totals)[2]; /* by slot: its breaking changes, and its others */
} Comparer;

/* The report's own line, without the tag that says what it breaks. */
static const char *change_text(Arena *arena, Change change) {
    Screen screen = {.width = SIZE_MAX};
    change.breaks = BREAKS_NOTHING;
    report_changes(&screen, arena, &change, 1);
    screen.text.length -= strlen("\n");
    const char *text = buffer_finish(&screen.text, arena);
    return text + strspn(text, " ");
}

/* The entry of that name; or, where the name is only an alias, that of its declaration. */
static const Entry *entry_named(const Website *site, const Diff *diff, int table,
                                const char *name) {
    const Entry *entry = site_entry(site, table, name);
    if (entry || table == TABLE_CALLBACKS) {
        return entry;
    }
    const Decl *decl = model_find(diff->new, (DeclKind)table, name);
    decl = decl ? decl : model_find(diff->old, (DeclKind)table, name);
    return decl ? site_entry(site, table, decl->name) : NULL;
}

static void put_entry_id(Buffer *out, const Entry *entry) {
    if (entry) {
        put_number(out, entry->id);
    } else {
        put_text(out, NULL);
    }
}

void put_change(Buffer *out, const Website *site, const Diff *diff, const Change *change) {
    Heading heading = heading_of(change);
    put(out, "[\"");
    put_change_kind(out, change);
    put_char(out, '"');
    put_text(out, change->name);
    put_text(out, change->member);
    put_number(out, change->breaks);
    put_text(out, change_text(diff->arena, *change));
    put_entry_id(out, entry_named(site, diff, change->table, change->name));
    put_number(out, (size_t)heading.table);
    put_text(out, heading.name);
    put_char(out, ']');
}

/* Wording a change takes long, so one that was met before is known by a key of all its parts. */
static size_t place_of_change(Comparer *comparer, const Diff *diff, const Change *change) {
    const char *const texts[] = {change->name, change->member, change->old.text, change->new.text,
                                 change->other};
    const char numbers[] = {(char)change->kind, (char)change->table, (char)change->breaks};
    Buffer *key = &comparer->scratch;
    put_n(key, numbers, sizeof numbers);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        put_n(key, texts[i] ? texts[i] : "", texts[i] ? strlen(texts[i]) + 1 : 1);
    }
    size_t *place = map_get_n(&comparer->known_places, key->data, key->length);
    if (!place) {
        Arena *arena = comparer->site->arena;
        place = NEW(arena, size_t);
        map_put_n(arena, &comparer->known_places, arena_copy_n(arena, key->data, key->length),
                  key->length, place);
        comparer->scratch.length = 0;
        put_change(&comparer->scratch, comparer->site, diff, change);
        *place = pool_take(&comparer->pool, &comparer->scratch);
    }
    comparer->scratch.length = 0;
    return *place;
}

/* Changes that follow each other in one pair mostly do so in the pool too. So after a place, a
 * negative number stands for that many of the next ones. */
static void put_places(Buffer *out, Comparer *comparer, const Diff *diff) {
    size_t count = diff->changes.count;
    size_t *places = NEW_ARRAY(diff->arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        places[i] = place_of_change(comparer, diff, &diff->changes.items[i]);
    }
    put_comma(out);
    put(out, "\n[");
    for (size_t start = 0, end = 1; start < count; start = end++) {
        while (end < count && places[end] == places[end - 1] + 1) {
            end++;
        }
        put_number(out, places[start]);
        if (end - start > 1) {
            putf(out, ",-%zu", end - start - 1);
        }
    }
    put_char(out, ']');
}

/* Whether no release between the two slots has their target. */
static bool is_next(const Track *track, size_t old, size_t new) {
    size_t slot = old + 1;
    while (slot < new && !track->models[slot]) {
        slot++;
    }
    return slot == new;
}

/* `series` has the slots of one target, from `first` on. */
static void write_changes_from(Comparer *comparer, const Series *series, size_t first, size_t old) {
    Website *site = comparer->site;
    const Track *track = comparer->track;
    Buffer *out = start_data_file(
        site, arena_format(site->arena, "changes-%s-%zu", product_words[track->product], old));
    put_char(out, '[');
    for (size_t slot = first; slot < first + track->releases.count; slot++) {
        if (slot == old || !track->models[slot]) {
            put_text(out, NULL);
            continue;
        }
        Arena scratch = {0};
        Diff diff = series_diff(series, &scratch, old - first, slot - first);
        put_places(out, comparer, &diff);
        if (is_next(track, old, slot)) {
            add_indirect_changes(site, track, &diff, slot);
            comparer->totals[slot][0] = diff.breaking_count;
            comparer->totals[slot][1] = diff.changes.count - diff.breaking_count;
        }
        arena_free(&scratch);
    }
    put_char(out, ']');
    end_data_file(out);
}

static void write_changes(Comparer *comparer) {
    Website *site = comparer->site;
    const Track *track = comparer->track;
    for (size_t first = 0; first < track->slot_count; first += track->releases.count) {
        Arena scratch = {0};
        const Series *series = series_new(&scratch, &track->models[first], track->releases.count);
        for (size_t old = first; old < first + track->releases.count; old++) {
            if (track->models[old]) {
                write_changes_from(comparer, series, first, old);
            }
        }
        arena_free(&scratch);
    }
    Buffer *out = start_data_file(
        site, arena_format(site->arena, "changes-%s", product_words[track->product]));
    put_pool(out, &comparer->pool);
    end_data_file(out);
    buffer_free(&comparer->scratch);
}

void compare_releases_of(Website *site, const Track *track, Buffer *steps) {
    Comparer comparer = {site, track, .pool.arena = site->arena};
    comparer.totals = arena_alloc(site->arena, track->slot_count * sizeof *comparer.totals);
    if (track->releases.count > 1) {
        write_changes(&comparer);
    }
    put_char(steps, '[');
    for (size_t slot = 0; slot < track->slot_count; slot++) {
        put_comma(steps);
        putf(steps, track->models[slot] ? "[%zu,%zu]" : "null", comparer.totals[slot][0],
             comparer.totals[slot][1]);
    }
    put_char(steps, ']');
}
