/* Answers as text: a title, a few facts, the members, and the docs. */
#include "show/parts.h"
#include "json/json.h"

#include <inttypes.h>

enum { FACT_COLUMN = 13, WIDEST_ALIGNED = 56 };

static void show_fact(Screen *screen, const char *label, const char *text) {
    if (text && *text) {
        screen_word(screen, STYLE_DIM, INDENT, label);
        screen_wrap(screen, STYLE_PLAIN, FACT_COLUMN, text);
        screen_newline(screen);
    }
}

static void show_title(Screen *screen, const char *kind, const char *name, bool deprecated) {
    screen_put(screen, STYLE_PLAIN, "%s ", kind);
    screen_put(screen, STYLE_BOLD, "%s", name);
    if (deprecated) {
        screen_put(screen, STYLE_RED, " (deprecated)");
    }
    screen_newline(screen);
}

static void show_head(Screen *screen, Arena *arena, const char *kind, const Decl *decl) {
    show_title(screen, kind, decl->name, decl->deprecated);
    show_fact(screen, "api", decl->api);
    show_fact(screen, "aliases", strings_join(arena, &decl->aliases, ", "));
}

static void show_paragraphs(Screen *screen, Arena *arena, const char *doc) {
    if (doc) {
        screen_newline(screen);
        show_doc(screen, arena, INDENT, doc);
    }
}

static void show_size(Screen *screen, Arena *arena, uint64_t size, const char *more) {
    show_fact(screen, "size",
              arena_format(arena, "%" PRIu64 " byte%s, %s", size, plural(size), more));
}

static void show_extent(Screen *screen, Arena *arena, uint64_t size, uint64_t align) {
    show_size(screen, arena, size, arena_format(arena, "aligned to %" PRIu64, align));
}

static const char *decimal(Arena *arena, int64_t value, bool is_signed) {
    return arena_format(arena, is_signed ? "%" PRId64 : "%" PRIu64, value);
}

/* "7", or "700 (0x2bc)" where the two bases differ. */
static const char *both_bases(Arena *arena, int64_t value, bool is_signed) {
    const char *text = decimal(arena, value, is_signed);
    return value > 9 || (value < 0 && !is_signed)
               ? arena_format(arena, "%s (0x%" PRIx64 ")", text, value)
               : text;
}

static const char *value_text(Arena *arena, const Enum *enumeration, int64_t value) {
    return enumeration->is_flags && (value >= 0 || !enumeration->is_signed)
               ? arena_format(arena, "0x%" PRIx64, value)
               : decimal(arena, value, enumeration->is_signed);
}

static StringList enumerator_notes(Arena *arena, const Enumerator *enumerator) {
    static const char *const accesses[] = {
        [ACCESS_READ] = "read", [ACCESS_WRITE] = "set", [ACCESS_READ_WRITE] = "read and set"};
    const Enumerator *preferred = enumerator->alias_of;
    const char *const all[] = {
        enumerator->value_type ? enumerator->value_type->spelling : NULL,
        accesses[enumerator->access],
        enumerator->count ? arena_format(arena, "count %s", enumerator->count) : NULL,
        preferred ? arena_format(arena, "alias of %s", preferred->name) : NULL,
        enumerator->sentinel ? "sentinel" : NULL,
        enumerator->mask ? "mask" : NULL,
        enumerator->deprecated ? "deprecated" : NULL,
    };
    StringList notes = {0};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (all[i]) {
            LIST_PUSH(arena, &notes, all[i]);
        }
    }
    return notes;
}

static size_t widen(size_t width, const char *text) {
    size_t length = strlen(text);
    return length > width && length <= WIDEST_ALIGNED ? length : width;
}

static void show_values(Screen *screen, Arena *arena, const Enum *enumeration,
                        const Enumerator *const *values, size_t count) {
    size_t value_width = 0;
    size_t name_width = 0;
    for (size_t i = 0; i < count; i++) {
        value_width = widen(value_width, value_text(arena, enumeration, values[i]->value));
        name_width = widen(name_width, values[i]->name);
    }
    size_t name_column = INDENT + value_width + INDENT;
    for (size_t i = 0; i < count; i++) {
        StringList notes = enumerator_notes(arena, values[i]);
        screen_put(screen, STYLE_PLAIN, "%*s", (int)(INDENT + value_width),
                   value_text(arena, enumeration, values[i]->value));
        screen_word(screen, STYLE_CYAN, name_column, values[i]->name);
        show_notes(screen, arena, name_column + name_width + INDENT, &notes);
        show_doc(screen, arena, name_column + INDENT + INDENT, values[i]->doc);
    }
}

static void show_enum(Screen *screen, Arena *arena, const Enum *enumeration) {
    show_head(screen, arena, decl_kind_words[enumeration->decl.kind], &enumeration->decl);
    show_size(screen, arena, enumeration->size,
              arena_format(arena, "%s%s", enumeration->is_signed ? "signed" : "unsigned",
                           enumeration->is_flags ? ", flags" : ""));
    show_paragraphs(screen, arena, enumeration->decl.doc);
    screen_newline(screen);
    const Enumerator **values = NEW_ARRAY(arena, const Enumerator *, enumeration->values.count);
    for (size_t i = 0; i < enumeration->values.count; i++) {
        values[i] = &enumeration->values.items[i];
    }
    show_values(screen, arena, enumeration, values, enumeration->values.count);
}

static void show_enumerator(Screen *screen, Arena *arena, const Enum *enumeration,
                            const Enumerator *enumerator) {
    StringList notes = enumerator_notes(arena, enumerator);
    show_title(screen, "enumerator", enumerator->name, false);
    show_fact(screen, "enum", enumeration->decl.name);
    show_fact(screen, "value", both_bases(arena, enumerator->value, enumeration->is_signed));
    show_fact(screen, "notes", strings_join(arena, &notes, ", "));
    show_paragraphs(screen, arena, enumerator->doc);
}

static const char *callback_id(Arena *arena, const Callback *callback) {
    return arena_format(arena, "%s id %" PRIu32 ", %s", domain_words[callback->domain],
                        callback->id, callback->name);
}

static void show_record(Screen *screen, const Model *model, const Record *record) {
    Arena *arena = model->arena;
    show_head(screen, arena, record->is_union ? "union" : "struct", &record->decl);
    if (record->is_opaque) {
        show_fact(screen, "size", "unknown: it is declared and never defined");
    } else {
        show_extent(screen, arena, record->size, record->align);
    }
    show_fact(screen, "chosen by", record->selector);
    for (size_t i = 0; i < model->callbacks.count; i++) {
        if (model->callbacks.items[i].params == record) {
            show_fact(screen, "callback", callback_id(arena, &model->callbacks.items[i]));
        }
    }
    show_paragraphs(screen, arena, record->decl.doc);
    if (!record->is_opaque) {
        screen_newline(screen);
        show_layout(screen, model, record);
    }
}

static void show_typedef(Screen *screen, Arena *arena, const Typedef *alias) {
    const Type *type = type_named(arena, &alias->decl, alias->decl.name);
    show_head(screen, arena, "typedef", &alias->decl);
    show_fact(screen, "type", alias->type->spelling);
    if (alias->type->kind == TYPE_TYPEDEF) {
        show_fact(screen, "which is", type_resolve(type)->spelling);
    }
    if (type_size(type)) {
        show_extent(screen, arena, type_size(type), type_align(type));
    }
    show_paragraphs(screen, arena, alias->decl.doc);
}

static void show_params(Screen *screen, Arena *arena, const Function *function) {
    const MemberList *params = &function->params;
    size_t width = 0;
    for (size_t i = 0; i < params->count; i++) {
        width = widen(width, member_declaration(arena, &params->items[i]));
    }
    for (size_t i = 0; i < params->count; i++) {
        StringList notes = meaning_notes(arena, &params->items[i].meaning);
        screen_word(screen, STYLE_DIM, INDENT, i ? "" : "takes");
        screen_word(screen, STYLE_CYAN, FACT_COLUMN, member_declaration(arena, &params->items[i]));
        show_notes(screen, arena, FACT_COLUMN + width + INDENT, &notes);
        show_doc(screen, arena, FACT_COLUMN + INDENT + INDENT, params->items[i].doc);
    }
    if (!params->count || function->is_variadic) {
        show_fact(screen, params->count ? "" : "takes", function->is_variadic ? "..." : "nothing");
    }
}

static void show_function(Screen *screen, const Model *model, const Function *function) {
    Arena *arena = model->arena;
    show_head(screen, arena, "function", &function->decl);
    show_fact(screen, "symbol", function->symbol);
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const Callback *callback = &model->callbacks.items[i];
        if (text_equal(callback->function, function->symbol)) {
            show_fact(screen, "callback",
                      arena_format(arena, "%s%s%s", callback_id(arena, callback),
                                   callback->params ? ", with " : "",
                                   callback->params ? callback->params->decl.name : ""));
        }
    }
    show_fact(screen, "returns", function->returns->spelling);
    show_params(screen, arena, function);
    show_paragraphs(screen, arena, function->decl.doc);
}

static const char *constant_text(Arena *arena, const Constant *constant) {
    if (constant->value_kind == CONSTANT_INTEGER) {
        return both_bases(arena, constant->integer, type_is_signed(constant->type));
    }
    Buffer text = {0};
    if (constant->value_kind == CONSTANT_FLOAT) {
        put_shortest_real(&text, constant->real);
    } else {
        put_json_string(&text, constant->string);
    }
    return buffer_finish(&text, arena);
}

static void show_constant(Screen *screen, const Model *model, const Constant *constant) {
    show_head(screen, model->arena, "constant", &constant->decl);
    show_fact(screen, "type", constant->type->spelling);
    screen_word(screen, STYLE_DIM, INDENT, "value");
    screen_word(screen, STYLE_PLAIN, FACT_COLUMN, constant_text(model->arena, constant));
    screen_newline(screen);
    for (size_t i = 0; i < model->groups.count; i++) {
        if (enum_find(model->groups.items[i], constant->decl.name)) {
            show_fact(screen, "group", model->groups.items[i]->decl.name);
        }
    }
    show_paragraphs(screen, model->arena, constant->decl.doc);
}

static void show_callback(Screen *screen, Arena *arena, const Callback *callback) {
    show_title(screen, "callback", callback->name, false);
    show_fact(screen, "domain", domain_words[callback->domain]);
    show_fact(screen, "id", decimal(arena, callback->id, false));
    show_fact(screen, "function", callback->function);
    show_fact(screen, "returns", callback->returns ? callback->returns->spelling : NULL);
    show_fact(screen, "params", callback->params ? callback->params->decl.name : "none");
}

static void show_match(Screen *screen, const Model *model, const Match *match) {
    const Decl *decl = match->decl;
    if (match->callback) {
        show_callback(screen, model->arena, match->callback);
    } else if (match->enumerator) {
        show_enumerator(screen, model->arena, (const Enum *)decl, match->enumerator);
    } else if (decl->kind == DECL_RECORD) {
        show_record(screen, model, (const Record *)decl);
    } else if (decl->kind == DECL_TYPEDEF) {
        show_typedef(screen, model->arena, (const Typedef *)decl);
    } else if (decl->kind == DECL_FUNCTION) {
        show_function(screen, model, (const Function *)decl);
    } else if (decl->kind == DECL_CONSTANT) {
        show_constant(screen, model, (const Constant *)decl);
    } else if (decl->kind == DECL_VARIABLE) {
        screen_put(screen, STYLE_BOLD, "variable %s", decl->name);
        screen_newline(screen);
    } else {
        show_enum(screen, model->arena, (const Enum *)decl);
    }
}

void show_matches(Screen *screen, const Model *model, const MatchList *matches) {
    for (size_t i = 0; i < matches->count; i++) {
        if (i) {
            screen_newline(screen);
        }
        show_match(screen, model, &matches->items[i]);
    }
}

void show_decoded(Screen *screen, Arena *arena, const Decoded *decoded) {
    screen_put(screen, STYLE_BOLD, "%s", decoded->text);
    screen_newline(screen);
    show_values(screen, arena, decoded->enumeration, decoded->parts.items, decoded->parts.count);
}
