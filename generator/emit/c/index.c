/* Prints the lists of descriptors: the public tables, and the indexes that look-ups search. */
#include "emit/c/tables.h"

/* Tables end in an empty entry, because C has no empty arrays. */
void put_table(Tables *tables, DeclKind kind) {
    turn_to_release(tables, 0);
    Buffer *out = tables->out;
    const char *word = decl_kind_words[kind];
    size_t count = model_count(tables->model, kind);
    putf(out, "const size_t cudesc_%s_count = %zu;\n", word, count);
    putf(out, "const %s *const cudesc_%ss[] = {\n", descriptor_type(kind), word);
    for (size_t i = 0; i < count; i++) {
        put(out, "    ");
        put_address_of(out, tables, model_decl(tables->model, kind, i));
        put(out, ",\n");
    }
    put(out, "    NULL};\n\n");
}

bool owns_name(const Model *model, const Decl *decl, const char *name) {
    return model_find(model, decl->kind, name) == decl &&
           (decl->kind != DECL_GROUP || !model_find_enum(model, name));
}

/* A name, and the descriptor that it finds in a run of releases. */
typedef struct {
    const char *name;
    const Decl *decl; /* in the first of those releases */
    Ages ages;
} IndexRow;

typedef struct {
    LIST(IndexRow *) rows;
    Map latest; /* each name's row in the release that was added last */
} Index;

static bool continues(const Tables *tables, const IndexRow *row, const Decl *decl) {
    const Generation *releases = tables->releases->items;
    return row->ages.last + 1 >= tables->age && row->decl->kind == decl->kind &&
           text_equal(row->decl->name, decl->name) &&
           owner_of(&releases[row->ages.first], row->decl) ==
               owner_of(&releases[tables->age], decl);
}

static void add_row(Tables *tables, Index *index, const char *name, const Decl *decl) {
    IndexRow *row = map_get(&index->latest, name);
    if (!row || !continues(tables, row, decl)) {
        row = NEW(tables->arena, IndexRow);
        *row = (IndexRow){.name = name, .decl = decl, .ages.first = tables->age};
        LIST_PUSH(tables->arena, &index->rows, row);
        map_put(tables->arena, &index->latest, name, row);
    }
    row->ages.last = tables->age;
}

static void add_names(Tables *tables, Index *index, DeclKind kind) {
    for (size_t i = 0; i < model_count(tables->model, kind); i++) {
        const Decl *decl = model_decl(tables->model, kind, i);
        for (size_t j = 0; j < decl_name_count(decl); j++) {
            if (owns_name(tables->model, decl, decl_name(decl, j))) {
                add_row(tables, index, decl_name(decl, j), decl);
            }
        }
    }
}

/* Most symbols are their function's name too, and cudesc_find_symbol finds those by name. */
static void add_other_symbols(Tables *tables, Index *index) {
    for (size_t i = 0; i < tables->model->functions.count; i++) {
        const Function *function = tables->model->functions.items[i];
        if (!text_equal(function->symbol, function->decl.name) &&
            model_find_symbol(tables->model, function->symbol) == function) {
            add_row(tables, index, function->symbol, &function->decl);
        }
    }
}

static int compare_rows(const void *left, const void *right) {
    const IndexRow *a = *(const IndexRow *const *)left;
    const IndexRow *b = *(const IndexRow *const *)right;
    int order = strcmp(a->name, b->name);
    return order ? order : (a->ages.first > b->ages.first) - (a->ages.first < b->ages.first);
}

static void put_index(Tables *tables, Index *index, const char *word) {
    LIST_SORT(&index->rows, compare_rows);
    Buffer *out = tables->out;
    putf(out, "static const NameEntry %s_entries[] = {\n", word);
    for (size_t i = 0; i < index->rows.count; i++) {
        const IndexRow *row = index->rows.items[i];
        put(out, "    {");
        if (map_get(&tables->names, row->name)) {
            putf(out, "name_%s", row->name);
        } else {
            put_c_string(out, row->name);
        }
        put(out, ", ");
        turn_to_release(tables, row->ages.first);
        put_address_of(out, tables, row->decl);
        putf(out, ", {%zu, %zu}},\n", row->ages.first, row->ages.last);
    }
    putf(out,
         "    {NULL, NULL, {0, 0}}};\nconst NameIndex cudesc_%s_index = {%s_entries, %zu};\n\n",
         word, word, index->rows.count);
}

void put_name_index(Tables *tables, DeclKind kind) {
    Index names = {0};
    Index symbols = {0};
    for (size_t age = 0; age < tables->releases->count; age++) {
        turn_to_release(tables, age);
        add_names(tables, &names, kind);
        if (kind == DECL_ENUM) {
            add_names(tables, &names, DECL_GROUP);
        } else if (kind == DECL_FUNCTION) {
            add_other_symbols(tables, &symbols);
        }
    }
    put_index(tables, &names, decl_kind_words[kind]);
    if (kind == DECL_FUNCTION) {
        put_index(tables, &symbols, "symbol");
    }
}
