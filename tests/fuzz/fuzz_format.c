/* Any bytes as any record, with any options and buffer size. Links the C output. */
#include "cudesc.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    uint16_t record, cap;
    uint8_t switches, depth, max_elements, max_text;
} Choices;

typedef struct {
    const uint8_t *data;
    size_t size;
} Memory;

/* The input repeats through the whole address space, which has a hole here and there. */
static bool read_memory(void *context, void *to, const void *from, size_t size) {
    const Memory *memory = context;
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)to)[i] = memory->data[((uintptr_t)from + i) % memory->size];
    }
    return (uintptr_t)from % 13 != 12;
}

/* Exactly that size, so that ASan sees any step beyond. */
static char *allocate(size_t size) {
    char *memory = malloc(size);
    if (!memory) {
        abort();
    }
    return memory;
}

static bool is_json(const char *text) {
    json_t *value = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    json_decref(value);
    return value != NULL;
}

static void check_format(const cudesc_record *record, const char *data, size_t cap,
                         const cudesc_format_options *options) {
    size_t length = cudesc_format_record(NULL, 0, record, data, options);
    char *whole = allocate(length + 1);
    char *part = allocate(cap);
    if (cudesc_format_record(whole, length + 1, record, data, options) != length ||
        cudesc_format_record(part, cap, record, data, options) != length ||
        strlen(whole) != length || strchr(whole, '\n') || (options->json && !is_json(whole)) ||
        strlen(part) != (length < cap ? length : cap - 1) ||
        strncmp(part, whole, strlen(part)) != 0) {
        abort();
    }
    free(part);
    free(whole);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Choices choices;
    if (size <= sizeof choices) {
        return 0;
    }
    memcpy(&choices, data, sizeof choices);
    Memory memory = {data + sizeof choices, size - sizeof choices};
    cudesc_format_options options = {.json = choices.switches & 1,
                                     .as_arguments = choices.switches & 2,
                                     .skip_outputs = choices.switches & 4,
                                     .depth = choices.depth % 4U,
                                     .max_elements = choices.max_elements % 16U,
                                     .max_text = choices.max_text,
                                     .read = choices.depth % 4 ? read_memory : NULL,
                                     .context = &memory};
    const cudesc_record *record = cudesc_records[choices.record % cudesc_record_count];
    char *unaligned = allocate(record->size + 1);
    read_memory(&memory, unaligned + 1, NULL, record->size);
    check_format(record, unaligned + 1, choices.cap % 512U + 1, &options);
    free(unaligned);
    return 0;
}
