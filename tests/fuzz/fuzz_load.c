/* Whatever the reader accepts, every output, `show` and `diff` must take, and it must come back
 * from its own JSON unchanged. */
#include "diff/diff.h"
#include "show/show.h"
#include "json/json.h"
#include "json/read.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *every_enum[] = {"*"};
static const EmitOptions options = {.crate_name = "fuzz", .rust_enums = {every_enum, 1, 1}};

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "%s\n", what);
        abort();
    }
}

static Model *load(Arena *arena, const char *text, size_t length, Error *error) {
    TextFile file = {"fuzz.json", arena_copy_n(arena, text, length), length};
    return load_model(arena, &file, error);
}

static const char *json_of(const Model *model) {
    Output output = {0};
    Error error;
    require(emit_json(model, &options, &output, &error), error.message);
    const char *json = arena_copy(model->arena, buffer_text(&output.files.items[0]->text));
    output_free(&output);
    return json;
}

static void emit_everything(const Model *model, const EmitOptions *how) {
    for (size_t i = 0; i < emitter_count; i++) {
        Output output = {0};
        Error error;
        emitters[i].emit(model, how, &output, &error);
        output_free(&output);
    }
}

static void show_everything(const Model *model) {
    Screen screen = screen_new();
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            MatchList matches = find_matches(model, model_decl(model, kind, i)->name);
            show_matches(&screen, model, &matches);
        }
    }
    buffer_free(&screen.text);
}

static void check_round_trip(Model *model) {
    Error error;
    const char *json = json_of(model);
    Model *again = load(model->arena, json, strlen(json), &error);
    require(again, error.message);
    require(text_equal(json, json_of(again)), "the JSON changed when it was read back");
    Diff diff;
    diff_models(model, again, &(StringList){0}, &diff, &error);
    require(!diff.changes.count, "a model differs from itself");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error;
    Model *model = load(&arena, (const char *)data, size, &error);
    if (model) {
        emit_everything(model, &options);
        emit_everything(model, &(EmitOptions){.crate_name = "fuzz"});
        show_everything(model);
        check_round_trip(model);
    }
    arena_free(&arena);
    return 0;
}
