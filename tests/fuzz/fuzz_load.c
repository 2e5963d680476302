/* Whatever the reader accepts, of either schema, every output, `show` and `diff` must take, and
 * each of its editions must come back from its own JSON unchanged. */
#include "catalog/json.h"
#include "diff/diff.h"
#include "emit/emit.h"
#include "show/show.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *every_enum[] = {"*"};

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "%s\n", what);
        abort();
    }
}

static bool load(Arena *arena, const char *text, size_t length, Catalog *catalog, Error *error) {
    Arena scratch = {0};
    TextFile file = {"fuzz.json", arena_copy_n(&scratch, text, length), length};
    JsonCatalog *json = json_catalog_open(arena, &scratch, &file, catalog, error);
    EditionSet all = catalog_all(catalog);
    bool ok = json && json_catalog_fill(json, &all);
    arena_free(&scratch);
    return ok;
}

static const char *json_of(const Model *model) {
    Buffer json = {0};
    Error error;
    require(put_json_model(&json, model, &error), error.message);
    return buffer_finish(&json, model->arena);
}

static void emit_everything(const Catalog *catalog, const EmitOptions *how) {
    for (size_t i = 0; i < emitter_count; i++) {
        Output output = {0};
        Error error;
        if (emitters[i].emit_many) {
            emitters[i].emit_many(catalog, how, &output, &error);
        } else {
            emitters[i].emit(catalog_newest(catalog, NULL), how, &output, &error);
        }
        output_free(&output);
    }
}

static void show_everything(const Model *model) {
    Screen screen = screen_new();
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            Question question = question_read(model->arena, model_decl(model, kind, i)->name);
            if (question.kind == ASKS_NAME) {
                Answer answer = {.model = model, .matches = find_matches(model, &question)};
                show_answer(&screen, &answer);
            }
        }
    }
    buffer_free(&screen.text);
}

static void check_same(Model *model, Model *again) {
    require(text_equal(json_of(model), json_of(again)), "an edition changed when it was read back");
    require(!diff_models(model, again).changes.count, "a model differs from itself");
}

static void check_round_trip(Arena *arena, const Catalog *catalog) {
    Error error;
    Buffer json = {0};
    Catalog again = {0};
    require(put_json_catalog(arena, &json, catalog, &error), error.message);
    require(load(arena, json.data, json.length, &again, &error), error.message);
    buffer_free(&json);
    require(again.editions.count == catalog->editions.count, "an edition was lost");
    for (size_t i = 0; i < again.editions.count; i++) {
        check_same(catalog->editions.items[i].model, again.editions.items[i].model);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error;
    Catalog catalog = {0};
    if (load(&arena, (const char *)data, size, &catalog, &error)) {
        emit_everything(&catalog,
                        &(EmitOptions){.crate_name = "fuzz", .rust_enums = {every_enum, 1, 1}});
        emit_everything(&catalog, &(EmitOptions){.crate_name = "fuzz"});
        show_everything(catalog_newest(&catalog, NULL));
        check_round_trip(&arena, &catalog);
    }
    arena_free(&arena);
    return 0;
}
