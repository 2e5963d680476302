#include "json/read/node.h"

#include "model/syntax.h"
#include "json/json.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { QUOTE_LIMIT = 80, PLACE_LIMIT = 200 };

/* As jq writes it, with the names passed on the way. */
static void put_place(Buffer *path, Buffer *names, const Node *node) {
    if (!node->parent) {
        return;
    }
    put_place(path, names, node->parent);
    if (node->key) {
        putf(path, ".%s", node->key);
        return;
    }
    putf(path, "[%zu]", node->index);
    const char *name = json_string_value(json_object_get(node->json, "name"));
    if (name && is_identifier(name)) {
        putf(names, "%s%s", names->length ? "." : "", name);
    }
}

void node_fail(const Node *node, const char *format, ...) {
    Reader *reader = node->reader;
    if (reader->failed) {
        return;
    }
    reader->failed = true;
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);

    Buffer path = {0};
    Buffer names = {0};
    put_place(&path, &names, node);
    error_set(reader->error,
              "%s: %.*s%s%s%.*s%s: %s\nMend the file, or write it again with `cudesc generate`.",
              reader->path, PLACE_LIMIT, buffer_text(&path), path.length > PLACE_LIMIT ? "..." : "",
              names.length ? " (" : "", PLACE_LIMIT, buffer_text(&names), names.length ? ")" : "",
              cause.message);
    buffer_free(&path);
    buffer_free(&names);
}

/* Quotes the value as JSON does, so that nothing in it can drive the terminal. */
static void fail_as_not(const Node *node, const char *what) {
    if (node->reader->failed) {
        return;
    }
    char quote[QUOTE_LIMIT + 1] = {0};
    char *text = node->json ? json_dumps(node->json, JSON_ENCODE_ANY | JSON_ENSURE_ASCII) : NULL;
    bool is_cut = snprintf(quote, sizeof quote, "%s", text ? text : "null") > QUOTE_LIMIT;
    free(text);
    if (json_is_real(node->json)) {
        snprintf(quote, sizeof quote, "%.16g", json_real_value(node->json));
    }
    node_fail(node, "%s%s is not %s", quote, is_cut ? "..." : "", what);
}

static const json_t *unless_null(const json_t *json) {
    return json_is_null(json) ? NULL : json;
}

Node node_key(const Node *object, const char *key) {
    if (!json_is_object(object->json)) {
        fail_as_not(object, "an object");
    }
    const json_t *json = object->reader->failed ? NULL : json_object_get(object->json, key);
    return (Node){
        .reader = object->reader, .parent = object, .key = key, .json = unless_null(json)};
}

Node node_item(const Node *list, size_t index) {
    const json_t *json = unless_null(json_array_get(list->json, index));
    return (Node){.reader = list->reader, .parent = list, .index = index, .json = json};
}

const Node *required(const Node *node) {
    if (!node->json) {
        node_fail(node, "a value is missing");
    }
    return node;
}

size_t node_length(const Node *list) {
    if (list->json && !json_is_array(list->json)) {
        fail_as_not(list, "a list");
    }
    return list->reader->failed ? 0 : json_array_size(list->json);
}

bool node_bool(const Node *node) {
    if (node->json && !json_is_boolean(node->json)) {
        fail_as_not(node, "true or false");
    }
    return json_is_true(node->json);
}

int node_word(const Node *node, const char *const *words, size_t count) {
    if (!node->json) {
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        if (words[i] && text_equal(words[i], json_string_value(node->json))) {
            return (int)i;
        }
    }
    Buffer choices = {0};
    for (size_t i = !words[0]; i < count; i++) {
        putf(&choices, "%s%s", choices.length ? ", " : "one of ", words[i]);
    }
    fail_as_not(node, buffer_text(&choices));
    buffer_free(&choices);
    return 0;
}

const char *node_text(const Node *node, TextRule *rule, const char *what) {
    if (!node->json) {
        return NULL;
    }
    const char *text = json_string_value(node->json);
    if (!text || (rule && !rule(text))) {
        fail_as_not(node, what);
        return NULL;
    }
    return arena_copy(node->reader->model->arena, text);
}

const char *node_name(const Node *node) {
    return node_text(node, is_name, "a C identifier");
}

const char *node_doc(const Node *node) {
    char *doc = (char *)node_text(node, NULL, "a string");
    for (char *at = doc; at && *at; at++) {
        if (iscntrl((unsigned char)*at) && *at != '\n') {
            *at = ' ';
        }
    }
    return doc;
}

StringList node_texts(const Node *list, TextRule *rule, const char *what) {
    StringList texts = {0};
    for (size_t i = 0; i < node_length(list); i++) {
        const char *text = node_text(required(ITEM(list, i)), rule, what);
        if (text) {
            LIST_PUSH(list->reader->model->arena, &texts, text);
        }
    }
    return texts;
}

StringList node_names(const Node *list) {
    return node_texts(list, is_name, "a C identifier");
}

/* Numbers were all decoded as doubles, which are exact as far as the format uses them. */
static bool read_integer(const Node *node, bool *negative, uint64_t *magnitude) {
    const char *text = json_string_value(required(node)->json);
    if (text) {
        *negative = *text == '-';
        const char *digits = text + *negative;
        char *end = NULL;
        errno = 0;
        *magnitude = strtoull(digits, &end, 10);
        return isdigit((unsigned char)*digits) && !*end && !errno && *magnitude > JSON_EXACT_LIMIT;
    }
    double value = json_real_value(node->json);
    if (!json_is_real(node->json) || value != floor(value) || fabs(value) > JSON_EXACT_LIMIT) {
        return false;
    }
    *negative = value < 0;
    *magnitude = (uint64_t)fabs(value);
    return true;
}

static uint64_t read_in_range(const Node *node, int64_t least, uint64_t most) {
    bool negative = false;
    uint64_t magnitude = 0;
    if (!read_integer(node, &negative, &magnitude)) {
        fail_as_not(node, "an integer (beyond 2^53 - 1, and only there, a decimal string)");
    } else if (negative ? least < 0 && magnitude <= -(uint64_t)least
                        : magnitude <= most && (least < 0 || magnitude >= (uint64_t)least)) {
        return negative ? -magnitude : magnitude;
    } else {
        node_fail(node, "%s%" PRIu64 " is not between %" PRId64 " and %" PRIu64,
                  negative ? "-" : "", magnitude, least, most);
    }
    return (uint64_t)least;
}

int64_t node_integer(const Node *node, uint64_t size, bool is_signed) {
    uint64_t most = (size < 8 ? (UINT64_C(1) << size * 8) - 1 : UINT64_MAX) >> is_signed;
    return (int64_t)read_in_range(node, is_signed ? -(int64_t)most - 1 : 0, most);
}

uint64_t node_number(const Node *node, uint64_t least, uint64_t most) {
    return read_in_range(node, (int64_t)least, most);
}

uint64_t node_power_of_two(const Node *node, uint64_t most) {
    uint64_t value = node_number(node, 1, most);
    if (value & (value - 1)) {
        fail_as_not(node, "a power of two");
    }
    return value;
}

uint64_t node_alignment(const Node *node) {
    return node_power_of_two(node, UINT64_C(1) << 32); /* clang's limit */
}

double node_real(const Node *node) {
    static const char *const words[] = {"inf", "-inf", "nan", "-nan"};
    if (json_is_string(node->json)) {
        return strtod(words[NODE_WORD(node, words)], NULL);
    }
    if (!json_is_real(required(node)->json)) {
        fail_as_not(node, "a number");
    }
    return json_real_value(node->json);
}
