#include "emit/rust/rust.h"

#include "emit/rust/crate.h"
#include "emit/template.h"

typedef enum { PRIVATE, PUBLIC, AT_ROOT } Visibility;

/* Each has a template of its name, with a marker for the generated items. */
static const struct {
    const char *name;
    PrintModule *print;
    Visibility visibility;
} modules[MODULE_COUNT] = {
    [MODULE_ALIASES] = {"aliases", rust_aliases, AT_ROOT},
    [MODULE_ATTRIBUTE] = {"attribute", rust_attributes, PUBLIC},
    [MODULE_ATTRIBUTE_CALLS] = {"attribute_calls", rust_attribute_calls, PRIVATE},
    [MODULE_CALLBACK] = {"callback", rust_callbacks, PUBLIC},
    [MODULE_CONSTANTS] = {"constants", rust_constants, AT_ROOT},
    [MODULE_ENUMS] = {"enums", rust_enums, AT_ROOT},
    [MODULE_FUNCTIONS] = {"functions", rust_functions, AT_ROOT},
    [MODULE_LAYOUT] = {"layout", rust_layouts, PUBLIC},
    [MODULE_NAMES] = {"names", rust_enum_names, PUBLIC},
    [MODULE_RECORDS] = {"records", rust_records, AT_ROOT},
    [MODULE_TABLE] = {"table", rust_tables, PUBLIC},
    [MODULE_TYPEDEFS] = {"typedefs", rust_typedefs, AT_ROOT},
};

void rust_start_item(Printer *printer, const char *doc, bool deprecated) {
    put_char(printer->out, '\n');
    print_doc(printer, doc);
    if (deprecated) {
        print_line(printer, "#[deprecated]");
    }
}

/* Drops the first item's indentation and the last one's newline: the marker's line has both. */
static const char *trimmed(Buffer *items) {
    items->length -= items->length > 0;
    const char *text = buffer_text(items);
    return text + strspn(text, "\n ");
}

/* Sets `is_used` unless there is nothing to put in the module. */
static bool write_module(const Crate *crate, Module module, Output *output, bool *is_used,
                         Error *error) {
    Buffer items = {0};
    modules[module].print(crate, &(Printer){.arena = crate->arena, .out = &items});
    const char *path = arena_format(crate->arena, "rust/src/%s.rs", modules[module].name);
    *is_used = items.length > 0;
    const Marker marker = {"ITEMS", trimmed(&items)};
    bool done = !*is_used || template_fill(output_file(output, path), path, &marker, 1, error);
    buffer_free(&items);
    return done;
}

static void put_root_items(const Crate *crate, const bool *is_used, Buffer *out) {
    rust_core_imports(crate, out);
    Buffer exports = {0};
    Buffer declarations = {0};
    for (Module i = 0; i < MODULE_COUNT; i++) {
        if (!is_used[i]) {
            continue;
        }
        if (!text_equal(crate->modules[i], modules[i].name)) {
            putf(&declarations, "#[path = \"%s.rs\"]\n", modules[i].name);
        }
        putf(&declarations, "%smod %s;\n", modules[i].visibility == PUBLIC ? "pub " : "",
             crate->modules[i]);
        if (modules[i].visibility == AT_ROOT) {
            putf(&exports, "pub use self::%s::*;\n", crate->modules[i]);
        }
    }
    if (declarations.length > 0) {
        putf(out, "\n%s\n%s", buffer_text(&declarations), buffer_text(&exports));
    }
    buffer_free(&declarations);
    buffer_free(&exports);
}

/* Rust's word for one part of a triple, counted from zero. */
static const char *target_part(Arena *arena, const char *triple, size_t index) {
    static const char *const renames[][2] = {
        {"arm64", "aarch64"}, {"powerpc64", "powerpc64"}, {"ppc64", "powerpc64"},
        {"darwin", "macos"},  {"macos", "macos"},         {"freebsd", "freebsd"},
    };
    for (; index > 0 && strchr(triple, '-'); index--) {
        triple = strchr(triple, '-') + 1;
    }
    for (size_t i = 0; i < COUNT_OF(renames); i++) {
        if (starts_with(triple, renames[i][0])) {
            return renames[i][1];
        }
    }
    return arena_copy_n(arena, triple, strcspn(triple, "-"));
}

static bool write_root(const Crate *crate, const bool *is_used, Output *output, Error *error) {
    const char *target = crate->model->target;
    Buffer items = {0};
    put_root_items(crate, is_used, &items);
    const Marker markers[] = {
        {"TARGET", target},
        {"ARCH", target_part(crate->arena, target, 0)},
        {"OS", target_part(crate->arena, target, 2)},
        {"ITEMS", trimmed(&items)},
    };
    bool done = template_fill(output_file(output, "rust/src/lib.rs"), "rust/src/lib.rs", markers,
                              COUNT_OF(markers), error);
    buffer_free(&items);
    return done;
}

static bool write_manifests(const char *crate_name, Output *output, Error *error) {
    const Marker name = {"CRATE_NAME", crate_name};
    return template_fill(output_file(output, "rust/Cargo.toml"), "rust/Cargo.toml", &name, 1,
                         error) &&
           template_fill(output_file(output, "rust/rustfmt.toml"), "rust/rustfmt.toml", NULL, 0,
                         error);
}

static bool check_globs(const Model *model, const StringList *globs, Error *error) {
    for (size_t i = 0; i < globs->count; i++) {
        const StringList glob = {.items = &globs->items[i], .count = 1};
        bool matches = false;
        for (size_t j = 0; !matches && j < model->enums.count; j++) {
            matches = decl_matches(&model->enums.items[j]->decl, &glob);
        }
        if (!matches) {
            return FAIL(error,
                        "--rust-enum '%s' matches no enum; check its spelling, and that --api "
                        "and --only select it",
                        globs->items[i]);
        }
    }
    return true;
}

bool emit_rust(const Model *model, const EmitOptions *options, Output *output, Error *error) {
    if (!check_globs(model, &options->rust_enums, error)) {
        return false;
    }
    Arena *arena = &output->arena;
    Crate crate = {
        .arena = arena,
        .model = model,
        .names = names_choose(arena, model, &options->rust_enums),
        .lowering = lower(arena, model),
    };
    crate.reprs = choose_reprs(arena, model, &crate.lowering);
    for (Module i = 0; i < MODULE_COUNT; i++) {
        crate.modules[i] = names_module(&crate.names, modules[i].name);
    }
    rust_warn_of_gaps(&crate);

    bool is_used[MODULE_COUNT];
    for (Module i = 0; i < MODULE_COUNT; i++) {
        if (!write_module(&crate, i, output, &is_used[i], error)) {
            return false;
        }
    }
    return write_root(&crate, is_used, output, error) &&
           write_manifests(options->crate_name, output, error);
}
