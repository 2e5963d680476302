/* Answers as text: a title, a few facts, the members, and the docs. */
#include "emit/json/json.h"
#include "show/parts.h"

#include <inttypes.h>

enum { FACT_COLUMN = 13, WIDEST_ALIGNED = 56 };

static void show_fact(Page *page, const char *label, const char *text) {
    if (text && *text) {
        page_piece(page, STYLE_DIM, INDENT, label);
        page_wrap(page, STYLE_PLAIN, FACT_COLUMN, text);
        page_newline(page);
    }
}

static void show_title(Page *page, const char *kind, const char *name, bool deprecated) {
    page_put(page, STYLE_PLAIN, "%s ", kind);
    page_put(page, STYLE_BOLD, "%s", name);
    if (deprecated) {
        page_put(page, STYLE_RED, " (deprecated)");
    }
    page_newline(page);
}

static void show_head(Page *page, Arena *arena, const char *kind, const Decl *decl) {
    show_title(page, kind, decl->name, decl->deprecated);
    show_fact(page, "api", decl->api);
    show_fact(page, "aliases", strings_join(arena, &decl->aliases, ", "));
}

static void show_paragraphs(Page *page, Arena *arena, const char *doc) {
    if (doc) {
        page_newline(page);
        show_doc(page, arena, INDENT, doc);
    }
}

static void show_size(Page *page, Arena *arena, uint64_t size, const char *more) {
    show_fact(page, "size",
              arena_format(arena, "%" PRIu64 " byte%s, %s", size, plural(size), more));
}

static void show_extent(Page *page, Arena *arena, uint64_t size, uint64_t align) {
    show_size(page, arena, size, arena_format(arena, "aligned to %" PRIu64, align));
}

static const char *decimal(Arena *arena, int64_t value, bool is_signed) {
    return arena_format(arena, is_signed ? "%" PRId64 : "%" PRIu64, value);
}

/* With its hexadecimal, where that says more. */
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

static void show_values(Page *page, Arena *arena, const Enum *enumeration,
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
        page_put(page, STYLE_PLAIN, "%*s", (int)(INDENT + value_width),
                 value_text(arena, enumeration, values[i]->value));
        page_piece(page, STYLE_CYAN, name_column, values[i]->name);
        show_notes(page, arena, name_column + name_width + INDENT, &notes);
        show_doc(page, arena, name_column + INDENT + INDENT, values[i]->doc);
    }
}

static void show_enum(Page *page, Arena *arena, const Enum *enumeration) {
    show_head(page, arena, decl_kind_words[enumeration->decl.kind], &enumeration->decl);
    show_size(page, arena, enumeration->size,
              arena_format(arena, "%s%s", enumeration->is_signed ? "signed" : "unsigned",
                           enumeration->is_flags ? ", flags" : ""));
    show_paragraphs(page, arena, enumeration->decl.doc);
    page_newline(page);
    const Enumerator **values = NEW_ARRAY(arena, const Enumerator *, enumeration->values.count);
    for (size_t i = 0; i < enumeration->values.count; i++) {
        values[i] = &enumeration->values.items[i];
    }
    show_values(page, arena, enumeration, values, enumeration->values.count);
}

static void show_enumerator(Page *page, Arena *arena, const Enum *enumeration,
                            const Enumerator *enumerator) {
    StringList notes = enumerator_notes(arena, enumerator);
    show_title(page, "enumerator", enumerator->name, false);
    show_fact(page, "enum", enumeration->decl.name);
    show_fact(page, "value", both_bases(arena, enumerator->value, enumeration->is_signed));
    show_fact(page, "notes", strings_join(arena, &notes, ", "));
    show_paragraphs(page, arena, enumerator->doc);
}

static const char *callback_id(Arena *arena, const Callback *callback) {
    return arena_format(arena, "%s id %" PRIu32 ", %s", domain_words[callback->domain],
                        callback->id, callback->name);
}

static void show_record(Page *page, const Model *model, const Record *record) {
    Arena *arena = model->arena;
    show_head(page, arena, record->is_union ? "union" : "struct", &record->decl);
    if (record->is_opaque) {
        show_fact(page, "size", "unknown: it is declared and never defined");
    } else {
        show_extent(page, arena, record->size, record->align);
    }
    show_fact(page, "chosen by", record->selector);
    for (size_t i = 0; i < model->callbacks.count; i++) {
        if (model->callbacks.items[i].params == record) {
            show_fact(page, "callback", callback_id(arena, &model->callbacks.items[i]));
        }
    }
    show_paragraphs(page, arena, record->decl.doc);
    if (!record->is_opaque) {
        page_newline(page);
        show_layout(page, model, record);
    }
}

static void show_typedef(Page *page, Arena *arena, const Typedef *alias) {
    const Type *type = type_named(arena, &alias->decl, alias->decl.name);
    show_head(page, arena, "typedef", &alias->decl);
    show_fact(page, "type", alias->type->spelling);
    if (alias->type->kind == TYPE_TYPEDEF) {
        show_fact(page, "which is", type_resolve(type)->spelling);
    }
    if (type_size(type)) {
        show_extent(page, arena, type_size(type), type_align(type));
    }
    show_paragraphs(page, arena, alias->decl.doc);
}

static void show_params(Page *page, Arena *arena, const Function *function) {
    const MemberList *params = &function->params;
    size_t width = 0;
    for (size_t i = 0; i < params->count; i++) {
        width = widen(width, member_declaration(arena, &params->items[i]));
    }
    for (size_t i = 0; i < params->count; i++) {
        StringList notes = meaning_notes(arena, &params->items[i].meaning);
        page_piece(page, STYLE_DIM, INDENT, i ? "" : "takes");
        page_piece(page, STYLE_CYAN, FACT_COLUMN, member_declaration(arena, &params->items[i]));
        show_notes(page, arena, FACT_COLUMN + width + INDENT, &notes);
        show_doc(page, arena, FACT_COLUMN + INDENT + INDENT, params->items[i].doc);
    }
    if (!params->count || function->is_variadic) {
        show_fact(page, params->count ? "" : "takes", function->is_variadic ? "..." : "nothing");
    }
}

static void show_function(Page *page, const Model *model, const Function *function) {
    Arena *arena = model->arena;
    show_head(page, arena, "function", &function->decl);
    show_fact(page, "symbol", function->symbol);
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const Callback *callback = &model->callbacks.items[i];
        if (text_equal(callback->function, function->symbol)) {
            show_fact(page, "callback",
                      arena_format(arena, "%s%s%s", callback_id(arena, callback),
                                   callback->params ? ", with " : "",
                                   callback->params ? callback->params->decl.name : ""));
        }
    }
    show_fact(page, "returns", function->returns->spelling);
    show_params(page, arena, function);
    show_paragraphs(page, arena, function->decl.doc);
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

static void show_constant(Page *page, const Model *model, const Constant *constant) {
    show_head(page, model->arena, "constant", &constant->decl);
    show_fact(page, "type", constant->type->spelling);
    page_piece(page, STYLE_DIM, INDENT, "value");
    page_piece(page, STYLE_PLAIN, FACT_COLUMN, constant_text(model->arena, constant));
    page_newline(page);
    for (size_t i = 0; i < model->groups.count; i++) {
        if (enum_find(model->groups.items[i], constant->decl.name)) {
            show_fact(page, "group", model->groups.items[i]->decl.name);
        }
    }
    show_paragraphs(page, model->arena, constant->decl.doc);
}

static void show_callback(Page *page, Arena *arena, const Callback *callback) {
    show_title(page, "callback", callback->name, false);
    show_fact(page, "domain", domain_words[callback->domain]);
    show_fact(page, "id", decimal(arena, callback->id, false));
    show_fact(page, "function", callback->function);
    show_fact(page, "returns", callback->returns ? callback->returns->spelling : NULL);
    show_fact(page, "params", callback->params ? callback->params->decl.name : "none");
}

static void show_match(Page *page, const Model *model, const Match *match) {
    const Decl *decl = match->decl;
    if (match->callback) {
        show_callback(page, model->arena, match->callback);
    } else if (match->enumerator) {
        show_enumerator(page, model->arena, (const Enum *)decl, match->enumerator);
    } else if (decl->kind == DECL_RECORD) {
        show_record(page, model, (const Record *)decl);
    } else if (decl->kind == DECL_TYPEDEF) {
        show_typedef(page, model->arena, (const Typedef *)decl);
    } else if (decl->kind == DECL_FUNCTION) {
        show_function(page, model, (const Function *)decl);
    } else if (decl->kind == DECL_CONSTANT) {
        show_constant(page, model, (const Constant *)decl);
    } else {
        show_enum(page, model->arena, (const Enum *)decl);
    }
}

void show_matches(Page *page, const Model *model, const MatchList *matches) {
    for (size_t i = 0; i < matches->count; i++) {
        if (i) {
            page_newline(page);
        }
        show_match(page, model, &matches->items[i]);
    }
}

void show_decoded(Page *page, Arena *arena, const Decoded *decoded) {
    page_put(page, STYLE_BOLD, "%s", decoded->text);
    page_newline(page);
    show_values(page, arena, decoded->enumeration, decoded->parts.items, decoded->parts.count);
}
