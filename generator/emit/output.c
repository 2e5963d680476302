#include "emit/emit.h"

Buffer *output_file(Output *output, const char *path) {
    OutputFile *file = NEW(&output->arena, OutputFile);
    file->path = arena_copy(&output->arena, path);
    LIST_PUSH(&output->arena, &output->files, file);
    return &file->text;
}

void output_free(Output *output) {
    for (size_t i = 0; i < output->files.count; i++) {
        buffer_free(&output->files.items[i]->text);
    }
    arena_free(&output->arena);
    *output = (Output){0};
}
