#include "emit/c/tables.h"

const char *symbol_prefix(DeclKind kind) {
    return kind == DECL_RECORD ? "cudesc_r_" : kind == DECL_ENUM ? "cudesc_e_" : "cudesc_g_";
}

void put_address_of(Buffer *out, const Decl *decl) {
    static const char *const macros[] = {
        [DECL_ENUM] = "CUDESC_ENUM", [DECL_GROUP] = "GROUP", [DECL_RECORD] = "CUDESC_RECORD"};
    putf(out, "%s(%s)", macros[decl->kind], decl->name);
}

const char *define_name(Tables *tables, const char *identifier) {
    if (!map_get(&tables->names, identifier)) {
        map_put(tables->arena, &tables->names, identifier, identifier);
        putf(tables->out, "NAME(%s);\n", identifier);
    }
    return identifier;
}

void put_flag(Buffer *out, const char *member, bool is_set) {
    if (is_set) {
        putf(out, ", .%s = true", member);
    }
}

void open_descriptor(Buffer *out, Tables *tables, const Decl *decl) {
    putf(out, "const cudesc_%s CUDESC_SYMBOL(%s%s) = {\n    .name = name_%s",
         decl->kind == DECL_RECORD ? "record" : "enum", symbol_prefix(decl->kind), decl->name,
         define_name(tables, decl->name));
    if (decl->api) {
        put(out, ", .api = ");
        put(out, define_text(tables, decl->api));
    }
    put_flag(out, "is_deprecated", decl->deprecated);
}

/* Tables end in an empty entry, because C has no empty arrays. */
void put_table(Tables *tables, DeclKind kind) {
    Buffer *out = tables->out;
    const char *word = decl_kind_words[kind];
    size_t count = model_count(tables->model, kind);
    putf(out, "const size_t cudesc_%s_count = %zu;\n", word, count);
    putf(out, "const cudesc_%s *const cudesc_%ss[] = {\n", kind == DECL_GROUP ? "enum" : word,
         word);
    for (size_t i = 0; i < count; i++) {
        put(out, "    ");
        put_address_of(out, model_decl(tables->model, kind, i));
        put(out, ",\n");
    }
    put(out, "    NULL};\n\n");
}

bool owns_name(const Model *model, const Decl *decl, const char *name) {
    return model_find(model, decl->kind, name) == decl &&
           (decl->kind != DECL_GROUP || !model_find_enum(model, name));
}

typedef struct {
    const char *name; /* first, for compare_strings */
    const Decl *decl;
} IndexRow;

typedef LIST(IndexRow) IndexRows;

static void add_entries(Tables *tables, DeclKind kind, IndexRows *entries) {
    for (size_t i = 0; i < model_count(tables->model, kind); i++) {
        const Decl *decl = model_decl(tables->model, kind, i);
        for (size_t j = 0; j < decl_name_count(decl); j++) {
            IndexRow entry = {decl_name(decl, j), decl};
            if (owns_name(tables->model, decl, entry.name)) {
                LIST_PUSH(tables->arena, entries, entry);
            }
        }
    }
}

void put_name_index(Tables *tables, DeclKind kind) {
    IndexRows entries = {0};
    add_entries(tables, kind, &entries);
    if (kind == DECL_ENUM) {
        add_entries(tables, DECL_GROUP, &entries);
    }
    LIST_SORT(&entries, compare_strings);

    Buffer *out = tables->out;
    put(out, "static const NameEntry entries[] = {\n");
    for (size_t i = 0; i < entries.count; i++) {
        const IndexRow *entry = &entries.items[i];
        bool is_alias = entry->name != entry->decl->name;
        putf(out, is_alias ? "    {\"%s\", " : "    {name_%s, ", entry->name);
        put_address_of(out, entry->decl);
        put(out, "},\n");
    }
    putf(out, "    {NULL, NULL}};\nconst NameIndex cudesc_%s_index = {entries, %zu};\n",
         decl_kind_words[kind], entries.count);
}

bool has_value_types(const Enum *enumeration) {
    for (size_t i = 0; i < enumeration->values.count; i++) {
        if (enumeration->values.items[i].value_type) {
            return true;
        }
    }
    return false;
}

size_t value_types_row(const Model *model, const Enum *enumeration) {
    size_t before = enumeration->decl.kind == DECL_GROUP ? model->enums.count : 0;
    return 1 + before + enumeration->decl.index;
}
