/* Prints a diff: totals, then what breaks, then the rest, with repetition folded. */
#include "diff/diff.h"
#include "json/keys.h"

enum { MOST_UNFOLDED = 4, SAMPLE = 3, HEADING_COLUMN = 2, CHANGE_COLUMN = 4, WRAP_COLUMN = 8 };

typedef struct {
    const char *word; /* in JSON; the table's word goes before one that starts with _ */
    const char *noun; /* NULL for the table's word */
    const char *verb;
    enum { SOME, ALL } listed; /* how many are named when breaking changes share a line */
} Wording;

static const Wording wordings[CHANGE_KIND_COUNT] = {
    [CHANGE_NAME_MOVED] = {"name_moved", "name", "moved", ALL},
    [CHANGE_NAME_REMOVED] = {"name_removed", "name", "removed", ALL},
    [CHANGE_NAME_ADDED] = {"name_added", "name", "added", SOME},
    [CHANGE_KIND] = {"kind_changed", "kind", "changed", SOME},
    [CHANGE_SIZE] = {"size_changed", "size", "changed", SOME},
    [CHANGE_ALIGNMENT] = {"alignment_changed", "alignment", "changed", ALL},
    [CHANGE_SIGN] = {"sign_changed", "sign", "changed", SOME},
    [CHANGE_ENUMERATOR_REMOVED] = {"enumerator_removed", "enumerator", "removed", ALL},
    [CHANGE_ENUMERATOR_RENUMBERED] = {"enumerator_renumbered", "enumerator", "renumbered", SOME},
    [CHANGE_NUMBER_REUSED] = {"number_reused", "number", "reused", SOME},
    [CHANGE_VALUE_TYPE] = {"value_type_changed", "attribute", "retyped", ALL},
    [CHANGE_ENUMERATOR_ADDED] = {"enumerator_added", "enumerator", "added", SOME},
    [CHANGE_ENUMERATOR_DEPRECATED] = {"enumerator_deprecated", "enumerator", "deprecated", SOME},
    [CHANGE_SENTINEL_MOVED] = {"sentinel_moved", "sentinel", "moved", SOME},
    [CHANGE_FIELD_REMOVED] = {"field_removed", "field", "removed", ALL},
    [CHANGE_FIELD_ADDED] = {"field_added", "field", "added", SOME},
    [CHANGE_FIELD_RETYPED] = {"field_retyped", "field", "retyped", ALL},
    [CHANGE_FIELD_SWAPPED] = {"field_swapped", "field", "swapped", ALL},
    [CHANGE_FIELD_MOVED] = {"field_moved", "field", "moved", SOME},
    [CHANGE_BITS_MOVED] = {"bit_field_moved", "bit-field", "moved", SOME},
    [CHANGE_BITS_RESIZED] = {"bit_field_resized", "bit-field", "resized", ALL},
    [CHANGE_FUNCTION_AFFECTED] = {"function_affected", "function", "affected", ALL},
    [CHANGE_SYMBOL] = {"symbol_changed", "symbol", "changed", SOME},
    [CHANGE_SIGNATURE] = {"signature_changed", "signature", "changed", SOME},
    [CHANGE_RETYPED] = {"_retyped", NULL, "retyped", ALL},
    [CHANGE_VALUE] = {"_changed", NULL, "changed", ALL},
    [CHANGE_CALLBACK_RENUMBERED] = {"_renumbered", NULL, "renumbered", SOME},
    [CHANGE_CALLBACK_ID_REUSED] = {"_id_reused", "id", "reused", SOME},
    [CHANGE_CALLBACK_PARAMS] = {"_params_changed", NULL, "with a changed struct", ALL},
    [CHANGE_CALLBACK_PARAMS_GONE] = {"_params_changed", NULL, "left without a struct", ALL},
    [CHANGE_REMOVED] = {"_removed", NULL, "removed", ALL},
    [CHANGE_ADDED] = {"_added", NULL, "added", SOME},
    [CHANGE_DEPRECATED] = {"_deprecated", NULL, "deprecated", SOME},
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

/* The field, enumerator or name that a change's line starts with. A change to the heading's own
 * declaration has none, and gives `for_heading`. */
static const char *label_of(const Change *change, const char *for_heading) {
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
        if (!heading_of(change).name) {
            return change->name;
        }
        return change->member ? change->member : for_heading;
    }
}

/* "old -> new"; NULL unless there are two values to show. */
static const char *transition(Arena *arena, const Change *change) {
    const char *old = change->old.text;
    const char *new = change->new.text;
    return old && new && !text_equal(old, new) ? arena_format(arena, "%s -> %s", old, new) : NULL;
}

/* Breaks the text, if it must, only after `joint`. */
static void put_jointed(Screen *screen, Arena *arena, Style style, const char *text,
                        const char *joint) {
    for (const char *end; (end = strstr(text, joint)); text = end + strlen(joint)) {
        size_t length = (size_t)(end - text) + strlen(joint) - strlen(" ");
        screen_word(screen, style, WRAP_COLUMN, arena_copy_n(arena, text, length));
    }
    screen_word(screen, style, WRAP_COLUMN, text);
}

static void report_signature(Screen *screen, Arena *arena, Style style, const char *text) {
    screen_word(screen, style, CHANGE_COLUMN + HEADING_COLUMN, style == STYLE_RED ? "- " : "+ ");
    put_jointed(screen, arena, style, text, ", ");
    screen_newline(screen);
}

static void report_one(Screen *screen, Arena *arena, const Change *change) {
    const char *label = label_of(change, NULL);
    screen_word(screen, STYLE_PLAIN, CHANGE_COLUMN, noun_of(change));
    if (label) {
        screen_put(screen, STYLE_CYAN, " %s", label);
    }
    screen_put(screen, change->breaking ? STYLE_RED : STYLE_GREEN, " %s",
               wordings[change->kind].verb);
    if (change->kind == CHANGE_FIELD_SWAPPED) {
        screen_put(screen, STYLE_PLAIN, " with %s", change->other);
    }
    if (change->kind == CHANGE_SIGNATURE) {
        screen_newline(screen);
        report_signature(screen, arena, STYLE_RED, change->old.text);
        report_signature(screen, arena, STYLE_GREEN, change->new.text);
        return;
    }
    const char *values = transition(arena, change);
    const char *lone = change->old.text ? change->old.text : change->new.text;
    if (values) {
        screen_put(screen, STYLE_PLAIN, ":");
        put_jointed(screen, arena, STYLE_PLAIN, values, " -> ");
    } else if (lone && lone != label && change->kind != CHANGE_FUNCTION_AFFECTED) {
        screen_word(screen, STYLE_DIM, WRAP_COLUMN, arena_format(arena, "(%s)", lone));
    }
    screen_newline(screen);
}

static void report_item(Screen *screen, Arena *arena, const Change *change, const char *comma) {
    const char *label = label_of(change, change->name);
    const char *values = transition(arena, change);
    if (!values) {
        screen_word(screen, STYLE_CYAN, WRAP_COLUMN, arena_format(arena, "%s%s", label, comma));
        return;
    }
    values = arena_format(arena, "(%s)%s", values, comma);
    if (screen->column + strlen(label) + strlen(values) + strlen("  ") > screen->width) {
        screen_newline(screen);
    }
    screen_word(screen, STYLE_CYAN, WRAP_COLUMN, label);
    put_jointed(screen, arena, STYLE_PLAIN, values, " -> ");
}

static void report_folded(Screen *screen, Arena *arena, const Change *changes, size_t count) {
    const Wording *wording = &wordings[changes->kind];
    size_t shown = wording->listed == ALL && changes->breaking ? count : SAMPLE;
    screen_tab(screen, CHANGE_COLUMN);
    screen_put(screen, STYLE_PLAIN, "%zu %ss ", count, noun_of(changes));
    screen_put(screen, changes->breaking ? STYLE_RED : STYLE_GREEN, "%s", wording->verb);
    screen_put(screen, STYLE_PLAIN, ":");
    for (size_t i = 0; i < shown; i++) {
        report_item(screen, arena, &changes[i], i + 1 < shown ? "," : "");
    }
    if (shown < count) {
        screen_word(screen, STYLE_DIM, WRAP_COLUMN,
                    arena_format(arena, "and %zu more", count - shown));
    }
    screen_newline(screen);
}

static void report_heading(Screen *screen, Heading heading) {
    screen_tab(screen, HEADING_COLUMN);
    if (heading.name) {
        screen_put(screen, STYLE_PLAIN, "%s ", table_word(heading.table));
        screen_put(screen, STYLE_BOLD, "%s", heading.name);
    } else {
        screen_put(screen, STYLE_BOLD, "%ss", table_word(heading.table));
    }
    screen_newline(screen);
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

static void report_section(Screen *screen, const Diff *diff, const char *title, size_t start,
                           size_t end) {
    for (size_t i = start, length = 0; i < end; i += length) {
        const Change *run = &diff->changes.items[i];
        if (i == start) {
            screen_newline(screen);
            screen_put(screen, STYLE_BOLD, "%s", title);
            screen_newline(screen);
        }
        if (i == start || compare_headings(run - 1, run) != 0) {
            report_heading(screen, heading_of(run));
        }
        length = run_length(run, end - i);
        if (length > (run->kind == CHANGE_FUNCTION_AFFECTED ? 1 : MOST_UNFOLDED)) {
            report_folded(screen, diff->arena, run, length);
        } else {
            for (size_t j = 0; j < length; j++) {
                report_one(screen, diff->arena, &run[j]);
            }
        }
    }
}

typedef struct {
    size_t removed, broken, changed, added;
    Map counted;
} Totals;

/* A declaration is counted once, under its first change. Breaking changes are sorted first. */
static void count_change(Arena *arena, Totals *totals, const Change *change) {
    if (!map_get(&totals->counted, change->name)) {
        map_put(arena, &totals->counted, change->name, change);
        ++*(change->kind == CHANGE_REMOVED ? &totals->removed
            : change->kind == CHANGE_ADDED ? &totals->added
            : change->breaking             ? &totals->broken
                                           : &totals->changed);
    }
}

static void report_totals(Screen *screen, const Diff *diff) {
    Totals tables[TABLE_COUNT] = {0};
    for (size_t i = 0; i < diff->changes.count; i++) {
        count_change(diff->arena, &tables[diff->changes.items[i].table], &diff->changes.items[i]);
    }
    screen_newline(screen);
    screen_put(screen, STYLE_DIM, "%20s%9s%9s%9s", "removed", "broken", "changed", "added");
    screen_newline(screen);
    for (int table = 0; table < TABLE_COUNT; table++) {
        const Totals *totals = &tables[table];
        if (totals->counted.count) {
            screen_put(screen, STYLE_PLAIN, "  %-9s%9zu%9zu%9zu%9zu",
                       arena_format(diff->arena, "%ss", table_word(table)), totals->removed,
                       totals->broken, totals->changed, totals->added);
            screen_newline(screen);
        }
    }
}

void diff_report(Screen *screen, const Diff *diff, const char *old_title, const char *new_title) {
    size_t count = diff->changes.count;
    size_t breaking = diff->breaking_count;
    screen_put(screen, STYLE_BOLD, "%s -> %s: ", old_title, new_title);
    if (!count) {
        screen_put(screen, STYLE_GREEN, "no changes");
        screen_newline(screen);
        return;
    }
    screen_put(screen, breaking ? STYLE_RED : STYLE_GREEN, "%zu breaking change%s", breaking,
               plural(breaking));
    screen_put(screen, STYLE_PLAIN, ", %zu compatible", count - breaking);
    screen_newline(screen);
    report_totals(screen, diff);
    report_section(screen, diff, "Breaking", 0, breaking);
    report_section(screen, diff, "Compatible", breaking, count);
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
