/* Macros that are a record's initialiser, such as `#define NCCL_CONFIG_INITIALIZER {80, ...}`.
 *
 * A list in braces has no type, so the type is found from the macro: the record that it is named
 * for (ncclConfig_t), or the one whose size it starts with. Types are only known after the headers
 * were parsed, so they are parsed once more, followed by `ncclConfig_t probe = THE_MACRO;`. If
 * clang finds that the list does not fit that type, the macro is left out. */
#include "parse/macros.h"

#include <ctype.h>
#include <stdlib.h>

#define PROBE_PREFIX "__cudesc_initializer_"

/* In lower case, without underscores, and without the first of the endings that it has. */
static const char *stem_of(Arena *arena, const char *name, const char *const *endings) {
    char *stem = arena_copy(arena, name);
    size_t length = strlen(name);
    for (; *endings && length == strlen(name); endings++) {
        size_t ending = strlen(*endings);
        length -= length > ending && !strcasecmp(name + length - ending, *endings) ? ending : 0;
    }
    char *end = stem;
    for (size_t i = 0; i < length; i++) {
        *end = (char)tolower((unsigned char)name[i]);
        end += name[i] != '_';
    }
    *end = '\0';
    return stem;
}

/* A stem that two records share maps to this. */
static const Record AMBIGUOUS;

static Map records_by_stem(Parser *parser) {
    static const char *const endings[] = {"_t", "_st", "_s", NULL};
    Map records = {0};
    for (size_t i = 0; i < parser->model->records.count; i++) {
        const Record *record = parser->model->records.items[i];
        for (size_t j = 0; record->decl.spelling && j < decl_name_count(&record->decl); j++) {
            const char *stem = stem_of(&parser->scratch, decl_name(&record->decl, j), endings);
            const Record *earlier = map_get(&records, stem);
            map_put(&parser->scratch, &records, stem,
                    earlier && earlier != record ? &AMBIGUOUS : record);
        }
    }
    return records;
}

/* `{ sizeof(T), ...` is how a record that begins with its own size is set up. */
static const Record *record_by_size(Parser *parser, const StringList *words) {
    size_t at = 3 + (words->count > 3 && text_equal(words->items[3], "struct"));
    if (words->count <= at + 1 || !text_equal(words->items[1], "sizeof") ||
        *words->items[at + 1] != ')') {
        return NULL;
    }
    const Record *record = model_find_record(parser->model, words->items[at]);
    bool begins_with_size = record && record->decl.spelling && record->fields.count &&
                            strcasestr(record->fields.items[0].name, "size");
    return begins_with_size ? record : NULL;
}

static const Record *record_for(Parser *parser, const Map *by_stem, const Macro *macro) {
    static const char *const endings[] = {"_INITIALIZER", "_INITIALISER", "_INIT",
                                          "_DEFAULTS",    "_DEFAULT",     NULL};
    const Record *record = map_get(by_stem, stem_of(&parser->scratch, macro->name, endings));
    record = record && record->fields.count ? record : NULL;
    return record ? record : record_by_size(parser, &macro->words);
}

typedef struct {
    const Macro *macro;
    Variable *variable;
    bool has_failed;
} Trial;

typedef struct {
    Parser *parser;
    LIST(Trial) trials; /* a line each */
} Trials;

static void add_trial(Trials *trials, const Macro *macro, const Record *record) {
    Parser *parser = trials->parser;
    const Type *type = type_named(parser->model->arena, &record->decl, record->decl.spelling);
    Variable *variable = add_variable(parser, macro->name, type, STORAGE_MACRO);
    describe_macro(parser, macro, &variable->decl);
    LIST_PUSH(&parser->scratch, &trials->trials, ((Trial){macro, variable, false}));
}

static void list_trials(Trials *trials) {
    Parser *parser = trials->parser;
    Map by_stem = {0};
    for (size_t i = 0; i < parser->macros.count; i++) {
        const Macro *macro = parser->macros.items[i];
        if (!macro->is_initializer || !macro->is_defined || !macro->place.source->wanted) {
            continue;
        }
        by_stem = by_stem.count ? by_stem : records_by_stem(parser);
        const Record *record = record_for(parser, &by_stem, macro);
        if (record && !map_get(&parser->variables, macro->name)) {
            add_trial(trials, macro, record);
        } else {
            warn_of_macro(macro, "it is an initialiser, and is not named for a record");
        }
    }
}

static void note_failure(unsigned line, void *data) {
    Trials *trials = data;
    if (line < trials->trials.count) {
        trials->trials.items[line].has_failed = true;
    }
}

static enum CXChildVisitResult read_probe(CXCursor cursor, CXCursor parent, CXClientData data) {
    (void)parent;
    Trials *trials = data;
    const char *name = cursor.kind == CXCursor_VarDecl ? cursor_name(trials->parser, cursor) : "";
    size_t number =
        starts_with(name, PROBE_PREFIX) ? strtoul(name + strlen(PROBE_PREFIX), NULL, 10) : SIZE_MAX;
    Datum value = {0};
    if (number < trials->trials.count && !trials->trials.items[number].has_failed) {
        Variable *variable = trials->trials.items[number].variable;
        CXCursor list = clang.Cursor_getVarDeclInitializer(cursor);
        if (evaluate_initializer(trials->parser, variable->type, list, &value)) {
            variable->value = value;
        }
    }
    return CXChildVisit_Continue;
}

static bool run_trials(Trials *trials, const char *includes) {
    Parser *parser = trials->parser;
    Buffer input = {0};
    putf(&input,
         "%s#pragma clang diagnostic error \"-Wexcess-initializers\"\n"
         "#pragma clang diagnostic error \"-Wint-conversion\"\n",
         includes);
    unsigned first_line = next_line(&input);
    for (size_t i = 0; i < trials->trials.count; i++) {
        const Variable *variable = trials->trials.items[i].variable;
        putf(&input, "%s " PROBE_PREFIX "%zu = %s;\n", variable->type->spelling, i,
             variable->decl.name);
    }
    if (!parse_unit(parser, buffer_finish(&input, &parser->scratch), 0)) {
        return false;
    }
    if (visit_diagnostics_from(parser, CXDiagnostic_Error, first_line, note_failure, trials)) {
        clang.visitChildren(clang.getTranslationUnitCursor(parser->unit), read_probe, trials);
    }
    return true;
}

bool parse_initializer_macros(Parser *parser, const char *includes) {
    Trials trials = {.parser = parser};
    list_trials(&trials);
    if (trials.trials.count && !run_trials(&trials, includes)) {
        return false;
    }
    for (size_t i = 0; i < trials.trials.count; i++) {
        const Trial *trial = &trials.trials.items[i];
        if (trial->variable->value.kind == DATUM_ZERO) {
            warn_of_macro(trial->macro, arena_format(&parser->scratch,
                                                     "it is no initialiser of fixed numbers and "
                                                     "text for %s",
                                                     trial->variable->type->spelling));
        }
    }
    return true;
}
