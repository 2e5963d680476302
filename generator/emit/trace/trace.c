#include "emit/trace/trace.h"

#include "emit/template.h"

#include <inttypes.h>

static const char *cupti_version(const Model *model, Arena *arena) {
    const Constant *version = (Constant *)model_find(model, DECL_CONSTANT, "CUPTI_API_VERSION");
    return arena_format(arena, "%" PRIu32, version ? (uint32_t)version->integer : 0);
}

static const char *functions_without_arguments(const Model *model, Arena *arena) {
    Buffer out = {0};
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const char *symbol = model->callbacks.items[i].function;
        const Function *function = model_find_symbol(model, symbol);
        if (function && function->params.count == 0) {
            putf(&out, "\"%s\",\n    ", symbol);
        }
    }
    return buffer_finish(&out, arena);
}

static const char *callback_names(const Model *model, Arena *arena) {
    Buffer out = {0};
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const Callback *callback = &model->callbacks.items[i];
        putf(&out, "{\"%s\", \"%s\", \"%s\", \"%s\"},\n    ", callback->name, callback->function,
             callback->form.versioned, callback->form.family);
    }
    return buffer_finish(&out, arena);
}

bool emit_trace(const Model *model, const EmitOptions *options, Output *output, Error *error) {
    (void)options;
    const Marker markers[] = {
        {"CUPTI_VERSION", cupti_version(model, &output->arena)},
        {"NAMES", callback_names(model, &output->arena)},
        {"WITHOUT_ARGUMENTS", functions_without_arguments(model, &output->arena)},
    };
    if (!template_fill(output_file(output, "trace/described.c"), "trace/described.c", markers,
                       COUNT_OF(markers), error)) {
        return false;
    }
    tool_copy_sources(output, "trace");
    return true;
}
