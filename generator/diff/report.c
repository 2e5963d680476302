/* Prints a diff: totals, then what breaks, then the rest, with repetition folded. */
#include "diff/diff.h"
#include "emit/json/keys.h"

enum { MOST_UNFOLDED = 4, SAMPLE = 3, HEADING_COLUMN = 2, ENTRY_COLUMN = 4, WRAP_COLUMN = 8 };

typedef struct {
    const char *word; /* in JSON; the table's word goes before one that starts with _ */
    const char *noun; /* NULL for the table's word */
    const char *verb;
    bool lists_all; /* when it breaks and is folded; otherwise a sample will do */
} Wording;

static const Wording wordings[CHANGE_KIND_COUNT] = {
    [CHANGE_NAME_MOVED] = {"name_moved", "name", "moved", true},
    [CHANGE_NAME_REMOVED] = {"name_removed", "name", "removed", true},
    [CHANGE_NAME_ADDED] = {"name_added", "name", "added"},
    [CHANGE_KIND] = {"kind_changed", "kind", "changed"},
    [CHANGE_SIZE] = {"size_changed", "size", "changed"},
    [CHANGE_ALIGNMENT] = {"alignment_changed", "alignment", "changed", true},
    [CHANGE_SIGN] = {"sign_changed", "sign", "changed"},
    [CHANGE_ENUMERATOR_REMOVED] = {"enumerator_removed", "enumerator", "removed", true},
    [CHANGE_ENUMERATOR_RENUMBERED] = {"enumerator_renumbered", "enumerator", "renumbered"},
    [CHANGE_NUMBER_REUSED] = {"number_reused", "number", "reused"},
    [CHANGE_VALUE_TYPE] = {"value_type_changed", "attribute", "retyped", true},
    [CHANGE_ENUMERATOR_ADDED] = {"enumerator_added", "enumerator", "added"},
    [CHANGE_ENUMERATOR_DEPRECATED] = {"enumerator_deprecated", "enumerator", "deprecated"},
    [CHANGE_SENTINEL_MOVED] = {"sentinel_moved", "sentinel", "moved"},
    [CHANGE_FIELD_REMOVED] = {"field_removed", "field", "removed", true},
    [CHANGE_FIELD_ADDED] = {"field_added", "field", "added"},
    [CHANGE_FIELD_RETYPED] = {"field_retyped", "field", "retyped", true},
    [CHANGE_FIELD_SWAPPED] = {"field_swapped", "field", "swapped", true},
    [CHANGE_FIELD_MOVED] = {"field_moved", "field", "moved"},
    [CHANGE_BITS_MOVED] = {"bit_field_moved", "bit-field", "moved"},
    [CHANGE_BITS_RESIZED] = {"bit_field_resized", "bit-field", "resized", true},
    [CHANGE_FUNCTION_AFFECTED] = {"function_affected", "function", "affected", true},
    [CHANGE_SYMBOL] = {"symbol_changed", "symbol", "changed"},
    [CHANGE_SIGNATURE] = {"signature_changed", "signature", "changed"},
    [CHANGE_RETYPED] = {"_retyped", NULL, "retyped", true},
    [CHANGE_VALUE] = {"_changed", NULL, "changed", true},
    [CHANGE_CALLBACK_RENUMBERED] = {"_renumbered", NULL, "renumbered"},
    [CHANGE_CALLBACK_ID_REUSED] = {"_id_reused", "id", "reused"},
    [CHANGE_CALLBACK_PARAMS] = {"_params_changed", NULL, "with another struct", true},
    [CHANGE_REMOVED] = {"_removed", NULL, "removed", true},
    [CHANGE_ADDED] = {"_added", NULL, "added"},
    [CHANGE_DEPRECATED] = {"_deprecated", NULL, "deprecated"},
};

static const char *table_word(int table) {
    return table == TABLE_CALLBACKS ? "callback" : decl_kind_words[table];
}

/* What a change is listed under: one declaration, or with no name, a whole table. */
typedef struct {
    int table;
    const char *name;
} Heading;

static Heading heading_of(const Change *change) {
    if (change->kind == CHANGE_FUNCTION_AFFECTED) {
        return (Heading){DECL_RECORD, change->old.text};
    }
    return (Heading){change->table, change->kind < CHANGE_RETYPED ? change->name : NULL};
}

static int compare_headings(const Change *left, const Change *right) {
    Heading a = heading_of(left);
    Heading b = heading_of(right);
    if (!a.name != !b.name) {
        return a.name ? -1 : 1;
    }
    return a.table != b.table || !a.name ? a.table - b.table : strcmp(a.name, b.name);
}

static int compare_changes(const void *left, const void *right) {
    const Change *a = left;
    const Change *b = right;
    const int keys[] = {b->breaking - a->breaking, compare_headings(a, b),
                        (int)a->kind - (int)b->kind, strcmp(a->name, b->name)};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i]) {
            return keys[i];
        }
    }
    return (a->order > b->order) - (a->order < b->order);
}

void diff_finish(Diff *diff) {
    LIST_SORT(&diff->changes, compare_changes);
    for (size_t i = 0; i < diff->changes.count; i++) {
        diff->breaking_count += diff->changes.items[i].breaking;
    }
}

static const char *noun_of(const Change *change) {
    return wordings[change->kind].noun ? wordings[change->kind].noun : table_word(change->table);
}

/* Which thing under its heading it is about; NULL for the heading itself. */
static const char *label_of(const Change *change) {
    switch (change->kind) {
    case CHANGE_NUMBER_REUSED:
    case CHANGE_CALLBACK_ID_REUSED:
        return change->other;
    case CHANGE_NAME_REMOVED:
        return change->old.text;
    case CHANGE_NAME_ADDED:
        return change->new.text;
    case CHANGE_FUNCTION_AFFECTED:
        return change->name;
    default:
        return heading_of(change).name ? change->member : change->name;
    }
}

/* "old -> new"; NULL unless there are two values to show. */
static const char *transition(Arena *arena, const Change *change) {
    const char *old = change->old.text;
    const char *new = change->new.text;
    return old && new && !text_equal(old, new) ? arena_format(arena, "%s -> %s", old, new) : NULL;
}

static void report_line(Page *page, Style style, const char *mark, const char *text) {
    page_piece(page, style, ENTRY_COLUMN + HEADING_COLUMN, mark);
    page_wrap(page, style, WRAP_COLUMN, text);
    page_newline(page);
}

static void report_one(Page *page, Arena *arena, const Change *change) {
    const char *label = label_of(change);
    page_piece(page, STYLE_PLAIN, ENTRY_COLUMN, noun_of(change));
    if (label) {
        page_put(page, STYLE_CYAN, " %s", label);
    }
    page_put(page, change->breaking ? STYLE_RED : STYLE_GREEN, " %s", wordings[change->kind].verb);
    if (change->kind == CHANGE_FIELD_SWAPPED) {
        page_put(page, STYLE_PLAIN, " with %s", change->other);
    }
    if (change->kind == CHANGE_SIGNATURE) {
        page_newline(page);
        report_line(page, STYLE_RED, "- ", change->old.text);
        report_line(page, STYLE_GREEN, "+ ", change->new.text);
        return;
    }
    const char *values = transition(arena, change);
    const char *lone = change->old.text ? change->old.text : change->new.text;
    if (values) {
        page_put(page, STYLE_PLAIN, ":");
        page_piece(page, STYLE_PLAIN, WRAP_COLUMN, values);
    } else if (lone && lone != label && change->kind != CHANGE_FUNCTION_AFFECTED) {
        page_piece(page, STYLE_DIM, WRAP_COLUMN, arena_format(arena, "(%s)", lone));
    }
    page_newline(page);
}

static void report_folded(Page *page, Arena *arena, const Change *changes, size_t count) {
    const Wording *wording = &wordings[changes->kind];
    size_t shown = wording->lists_all && changes->breaking ? count : SAMPLE;
    page_tab(page, ENTRY_COLUMN);
    page_put(page, STYLE_PLAIN, "%zu %ss ", count, noun_of(changes));
    page_put(page, changes->breaking ? STYLE_RED : STYLE_GREEN, "%s", wording->verb);
    page_put(page, STYLE_PLAIN, ":");
    for (size_t i = 0; i < shown; i++) {
        const char *label = label_of(&changes[i]);
        const char *values = transition(arena, &changes[i]);
        const char *item =
            arena_format(arena, "%s%s%s%s%s", label ? label : changes[i].name, values ? " (" : "",
                         values ? values : "", values ? ")" : "", i + 1 < shown ? "," : "");
        page_piece(page, STYLE_CYAN, WRAP_COLUMN, item);
    }
    if (shown < count) {
        page_piece(page, STYLE_DIM, WRAP_COLUMN,
                   arena_format(arena, "and %zu more", count - shown));
    }
    page_newline(page);
}

static void report_heading(Page *page, Heading heading) {
    page_tab(page, HEADING_COLUMN);
    if (heading.name) {
        page_put(page, STYLE_PLAIN, "%s ", table_word(heading.table));
        page_put(page, STYLE_BOLD, "%s", heading.name);
    } else {
        page_put(page, STYLE_BOLD, "%ss", table_word(heading.table));
    }
    page_newline(page);
}

/* How many changes at the front are of one kind, under one heading. */
static size_t run_length(const Change *changes, size_t count) {
    size_t length = 1;
    while (length < count && changes[length].kind == changes->kind &&
           compare_headings(&changes[length], changes) == 0) {
        length++;
    }
    return length;
}

static void report_section(Page *page, const Diff *diff, const char *title, size_t start,
                           size_t end) {
    for (size_t i = start, length = 0; i < end; i += length) {
        const Change *run = &diff->changes.items[i];
        if (i == start) {
            page_newline(page);
            page_put(page, STYLE_BOLD, "%s", title);
            page_newline(page);
        }
        if (i == start || compare_headings(run - 1, run) != 0) {
            report_heading(page, heading_of(run));
        }
        length = run_length(run, end - i);
        if (length > (run->kind == CHANGE_FUNCTION_AFFECTED ? 1 : MOST_UNFOLDED)) {
            report_folded(page, diff->arena, run, length);
        } else {
            for (size_t j = 0; j < length; j++) {
                report_one(page, diff->arena, &run[j]);
            }
        }
    }
}

typedef struct {
    size_t removed, broken, changed, added;
    Map counted;
} Totals;

/* A declaration counts once, by its worst change, and those come first. */
static void count_change(Arena *arena, Totals *totals, const Change *change) {
    if (!map_get(&totals->counted, change->name)) {
        map_put(arena, &totals->counted, change->name, change);
        ++*(change->kind == CHANGE_REMOVED ? &totals->removed
            : change->kind == CHANGE_ADDED ? &totals->added
            : change->breaking             ? &totals->broken
                                           : &totals->changed);
    }
}

static void report_totals(Page *page, const Diff *diff) {
    Totals tables[TABLE_COUNT] = {0};
    for (size_t i = 0; i < diff->changes.count; i++) {
        count_change(diff->arena, &tables[diff->changes.items[i].table], &diff->changes.items[i]);
    }
    page_newline(page);
    page_put(page, STYLE_DIM, "%20s%9s%9s%9s", "removed", "broken", "changed", "added");
    page_newline(page);
    for (int table = 0; table < TABLE_COUNT; table++) {
        const Totals *totals = &tables[table];
        if (totals->counted.count) {
            page_put(page, STYLE_PLAIN, "  %-9s%9zu%9zu%9zu%9zu",
                     arena_format(diff->arena, "%ss", table_word(table)), totals->removed,
                     totals->broken, totals->changed, totals->added);
            page_newline(page);
        }
    }
}

void diff_report(Page *page, const Diff *diff, const char *old_title, const char *new_title) {
    size_t count = diff->changes.count;
    size_t breaking = diff->breaking_count;
    page_put(page, STYLE_BOLD, "%s -> %s: ", old_title, new_title);
    if (!count) {
        page_put(page, STYLE_GREEN, "no changes");
        page_newline(page);
        return;
    }
    page_put(page, breaking ? STYLE_RED : STYLE_GREEN, "%zu breaking change%s", breaking,
             plural(breaking));
    page_put(page, STYLE_PLAIN, ", %zu compatible", count - breaking);
    page_newline(page);
    report_totals(page, diff);
    report_section(page, diff, "Breaking", 0, breaking);
    report_section(page, diff, "Compatible", breaking, count);
}

void diff_report_as_json(Buffer *out, const Diff *diff) {
    put(out, "{\"changes\": [");
    for (size_t i = 0; i < diff->changes.count; i++) {
        const Change *change = &diff->changes.items[i];
        const char *word = wordings[change->kind].word;
        putf(out, "%s\n  {\"kind\": \"%s%s\"", i ? "," : "",
             *word == '_' ? table_word(change->table) : "", word);
        key_word(out, "name", change->name);
        key_word(out, "member", change->member);
        key_bool(out, "breaking", change->breaking);
        putf(out, ", \"old\": %s, \"new\": %s}", change->old.json ? change->old.json : "null",
             change->new.json ? change->new.json : "null");
    }
    put(out, diff->changes.count ? "\n]}\n" : "]}\n");
}
