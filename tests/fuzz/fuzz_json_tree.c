/* The JSON parser must take just the documents that Jansson takes, and find the same in them. */
#include "json/read/tree.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool is_same(const Value *ours, const json_t *theirs);

static bool has_same_items(const Value *ours, const json_t *theirs) {
    for (size_t i = 0; i < ours->count; i++) {
        const Value *item = &ours->items[i];
        if (item->key ? value_find(ours, item->key) != item ||
                            !is_same(item, json_object_get(theirs, item->key))
                      : !is_same(item, json_array_get(theirs, i))) {
            return false;
        }
    }
    return ours->count == json_object_size(theirs) + json_array_size(theirs);
}

static bool is_same(const Value *ours, const json_t *theirs) {
    switch (ours->kind) {
    case VALUE_NULL:
        return json_is_null(theirs);
    case VALUE_FALSE:
        return json_is_false(theirs);
    case VALUE_TRUE:
        return json_is_true(theirs);
    case VALUE_NUMBER:
        return json_is_real(theirs) && ours->number == json_real_value(theirs);
    case VALUE_STRING:
        return json_is_string(theirs) && strcmp(ours->text, json_string_value(theirs)) == 0;
    case VALUE_LIST:
        return json_is_array(theirs) && has_same_items(ours, theirs);
    default:
        return json_is_object(theirs) && has_same_items(ours, theirs);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error;
    TextFile file = {"fuzz.json", arena_copy_n(&arena, (const char *)data, size), size};
    const Value *ours = tree_parse(&arena, &arena, &file, &error);
    /* No JSON holds a zero byte, though Jansson passes over one that ends a number. */
    size_t flags = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES;
    json_t *theirs = strlen(file.text) < size ? NULL : json_loadb(file.text, size, flags, NULL);
    if (ours ? !is_same(ours, theirs) : theirs != NULL) {
        abort();
    }
    json_decref(theirs);
    arena_free(&arena);
    return 0;
}
