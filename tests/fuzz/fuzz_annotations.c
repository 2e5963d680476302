/* Any bytes as an annotation file: the reader names a line, or leaves a model that --from takes. */
#include "annotate/annotate.h"
#include "emit/emit.h"
#include "parse/parse.h"
#include "json/read.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds, const Error *error) {
    if (!holds) {
        fprintf(stderr, "%s\n", error->message);
        abort();
    }
}

static TextFile as_json(const Model *model, Output *output) {
    Error error = {"there is no JSON emitter"};
    bool emitted = false;
    for (size_t i = 0; i < emitter_count; i++) {
        if (text_equal(emitters[i].name, "json")) {
            emitted = emitters[i].emit(model, &(EmitOptions){.crate_name = "fuzz"}, output, &error);
        }
    }
    require(emitted, &error);
    Buffer *text = &output->files.items[0]->text;
    return (TextFile){"cudesc.json", buffer_text(text), text->length};
}

/* The header is parsed once; each input gets a fresh model from its JSON. */
static const TextFile *sample_json(void) {
    static Output output;
    static TextFile json;
    if (!json.text) {
        Arena *arena = &output.arena;
        int folder_length = (int)(base_name(__FILE__) - __FILE__);
        ParseRequest request = {0};
        LIST_PUSH(
            arena, &request.user_headers,
            arena_format(arena, "%.*s../annotate/format-1/sample.h", folder_length, __FILE__));
        StringList sources = {0};
        Error error;
        const Model *model = parse_headers(arena, &request, &sources, &error);
        require(model, &error);
        json = as_json(model, &output);
    }
    return &json;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error;
    Model *model = load_model(&arena, sample_json(), &error);
    require(model, &error);

    TextFile file = {"input", arena_copy_n(&arena, (const char *)data, size), size};
    if (annotate_from_file(model, &file, &error)) {
        Output output = {0};
        TextFile json = as_json(model, &output);
        require(load_model(&arena, &json, &error), &error);
        output_free(&output);
    } else {
        require(starts_with(error.message, "input:"), &error);
    }
    arena_free(&arena);
    return 0;
}
