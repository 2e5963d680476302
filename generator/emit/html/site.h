/* What the parts of the reference share. templates/html/js/data.js describes the files they write.
 *
 * An entry is a name with a page of its own. Its page shows what that name means in each release,
 * so it goes on where the name becomes an alias, or moves to another declaration. */
#pragma once

#include "diff/diff.h"
#include "emit/emit.h"
#include "emit/html/pool.h"

/* A page loads the one file that has its entry, with this many neighbours in all. */
enum { ENTRIES_PER_FILE = 128 };

/* The releases of one product. A slot is one of them on one target: all those of the first target
 * come first. Headers that are no toolkit's have one release, with an empty name. */
typedef struct {
    Product product;
    StringList releases;
    size_t slot_count;
    const Model **models; /* by slot; NULL where that release lacks that target */
} Track;

/* What a timeline shows for one slot. A change is one since the release before. */
typedef enum {
    MARK_ABSENT = '0',
    MARK_PRESENT = '1',
    MARK_CHANGED = '2',
    MARK_BROKEN = '3',
    MARK_HIDDEN = '4', /* it is an added form: the library has it, and the headers do not */
} Mark;

/* An enumerator or field, for the search. An enumerator has one of these for each of its values. */
typedef struct {
    const char *name, *value, *doc;
    char *marks;
} Term;

typedef LIST(size_t) Places;

typedef struct {
    size_t id; /* its place in the site's entries */
    int table; /* a DeclKind, or TABLE_CALLBACKS */
    const char *name;
    const Track *track;
    /* As of the newest release that has it: */
    const Model *model;
    const Decl *decl;         /* this, */
    const Callback *callback; /* or this */
    /* For the search, from any release: */
    const char *doc;
    bool holds_arguments; /* of a callback */
    StringList other_names;
    LIST(Term *) terms;
    Map terms_by_key;
    /* By slot. The places are in the pool of its file. */
    char *marks;
    size_t *states;
    Places *changes;
} Entry;

typedef struct {
    Arena *arena;
    const Catalog *catalog;
    const EmitOptions *options;
    Output *output;
    LIST(Track *) tracks;
    LIST(Entry *) entries; /* by name */
    Map entries_by_name[TABLE_COUNT];
    Pool *pools; /* one for each file of entries */
} Website;

static inline Entry *site_entry(const Website *site, int table, const char *name) {
    return map_get(&site->entries_by_name[table], name);
}

static inline Pool *pool_of(const Website *site, const Entry *entry) {
    return &site->pools[entry->id / ENTRIES_PER_FILE];
}

/* Starts html/data/NAME.js. A page on a disk may not fetch JSON, but it may run a script: so the
 * file is one call, whose last argument is what the caller prints. */
Buffer *start_data_file(Website *site, const char *name);
void end_data_file(Buffer *out);

/* entries.c */
void list_entries(Website *site);
/* What the entry's name means in a model; NULL if nothing, and for a callback. */
const Decl *entry_decl(const Entry *entry, const Model *model);

/* states.c: fills each entry's `states`, and marks where it is present. */
void describe_entries(Website *site);

/* changes.c: writes the files of changes. Prints the totals of each
 * release's changes to `steps`, as an array by slot. */
void compare_releases_of(Website *site, const Track *track, Buffer *steps);
void put_change(Buffer *out, const Website *site, const Diff *diff, const Change *change);

/* history.c: gives each entry the changes that its page lists. */
void find_histories(Website *site, const Track *track);
/* Adds those that only a comparison of two whole releases finds. `slot` is the newer one's. */
void add_indirect_changes(Website *site, const Track *track, const Diff *diff, size_t slot);

/* search.c */
void gather_terms(Website *site, Entry *entry, const Decl *decl, size_t slot);
/* Prints the keys of the site's object that list the entries and terms. */
void put_search_index(Website *site, Buffer *out);
/* Writes the docs that the search reads, if there are any. */
bool write_search_docs(Website *site);
