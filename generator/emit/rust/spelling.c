#include "emit/rust/spelling.h"

void spellings_print(Spellings *spellings, Arena *arena, const CratePlan *plan,
                     const Model *model) {
    static PrintModule *const definers[] = {rust_enums, rust_records, rust_typedefs, rust_functions,
                                            rust_constants};
    crate_start(&spellings->crate, arena, plan, model);
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        spellings->items[kind] = NEW_ARRAY(arena, Piece, model_count(model, kind));
    }
    Piece unwanted = {0};
    ModulePrinter module = {&spellings->crate, {.arena = arena}, &unwanted, spellings->items};
    for (size_t i = 0; i < COUNT_OF(definers); i++) {
        definers[i](&module);
    }
    buffer_free(&module.printer.notes);
    buffer_free(&module.printer.text);
}

static void put_lines(Buffer *out, const char *text, size_t depth) {
    while (text && *text) {
        const char *end = strchrnul(text, '\n');
        for (size_t i = 0; i < depth; i++) {
            put(out, "    ");
        }
        put_n(out, text, (size_t)(end - text));
        put_char(out, '\n');
        text = end + (*end != '\0');
    }
}

/* A batch is a call of one of loading.rs's macros, and is shown as the block that it links with. */
static void put_children(Buffer *out, const Piece *parent, size_t depth) {
    for (size_t i = 0; i < parent->children.count; i++) {
        const Piece *piece = parent->children.items[i];
        const char *text =
            piece->style & STYLE_VALUED ? strchr(piece->text, '\n') + 1 : piece->text;
        bool is_batch = (piece->style & CHILDREN_MASK) == CHILDREN_IN_BATCHES;
        put_lines(out, is_batch ? "extern \"C\" {" : text, depth);
        put_children(out, piece, depth + 1);
        put_lines(out, piece->tail, depth);
    }
}

void put_rust_spelling(Buffer *out, const Spellings *spellings, const Decl *decl) {
    const char *obstacle = rust_obstacle(&spellings->crate, decl);
    if (obstacle) {
        putf(out, "// The crate leaves it out: %s.\n", obstacle);
        return;
    }
    const Naming *naming = naming_of(&spellings->crate.names, decl);
    put_children(out, &spellings->items[decl->kind][decl->index], 0);
    for (size_t i = 0; i < naming->aliases.count; i++) {
        putf(out, "pub use %s as %s;\n", naming->defined, naming->aliases.items[i]);
    }
}
