/* Parses JSON. Jansson's own tree costs a hash table for each object, and takes longer to build
 * than libclang needs for the headers. So this reads the structure, and the plain tokens that make
 * up nearly all of a cudesc.json, and leaves the subtle ones to Jansson: fractions, large numbers,
 * and text beyond ASCII.
 *
 * Strings are decoded where they stand, in a copy of the file. The items of a list or an object
 * wait on a stack until its bracket closes, and then move to an array of their own. */
#include "json/read/tree.h"

#include "json/json.h"

#include <ctype.h>
#include <float.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEPTH_LIMIT = 2048,
    VALUE_LIMIT = 20 * 1000 * 1000,
    FEW_KEYS = 16, /* an object with more is sorted, so that no search in it is slow */
};

typedef struct {
    const TextFile *file;
    char *copy; /* of the file's text, with a zero after it */
    char *at;
    Arena *scratch;
    LIST(Value) waiting;
    size_t value_count;
    Error *error;
} Parser;

/* `end` is just past the fault. */
static bool fail_at(const Parser *parser, const char *end, const char *cause) {
    size_t offset = (size_t)(end - parser->copy);
    size_t line = 1;
    size_t column = 0;
    for (size_t i = 0; i < offset && i < parser->file->length; i++) {
        line += parser->file->text[i] == '\n';
        column = parser->file->text[i] == '\n' ? 0 : column + 1;
    }
    return FAIL(parser->error, "%s:%zu:%zu: not a cudesc.json: %s", parser->file->path, line,
                column, cause);
}

static bool is_at_end(const Parser *parser) {
    return parser->at == parser->copy + parser->file->length;
}

static bool fail_here(const Parser *parser, const char *cause) {
    return fail_at(parser, parser->at + 1, is_at_end(parser) ? "it ends too early" : cause);
}

static void skip_space(Parser *parser) {
    char *at = parser->at;
    while (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t') {
        at++;
    }
    parser->at = at;
}

static bool take(Parser *parser, char mark) {
    skip_space(parser);
    bool is_there = *parser->at == mark;
    parser->at += is_there;
    return is_there;
}

/* Has Jansson read the string or number at `token`, from the file's own text. */
static bool parse_subtle(Parser *parser, char *token, Value *value) {
    size_t offset = (size_t)(token - parser->copy);
    json_error_t fault;
    /* jq and its like may rewrite 1e20 as digits, which would overflow an integer. */
    json_t *json =
        json_loadb(parser->file->text + offset, parser->file->length - offset,
                   JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, &fault);
    parser->at = token + fault.position;
    if (!json) {
        char *quote = strstr(fault.text, " near "); /* which could drive the terminal */
        *(quote ? quote : strchr(fault.text, '\0')) = '\0';
        bool is_encoding = json_error_code(&fault) == json_error_invalid_utf8;
        return fail_at(parser, parser->at, is_encoding ? "it must be saved as UTF-8" : fault.text);
    }
    if (json_is_string(json)) {
        value->text = memcpy(token + 1, json_string_value(json), json_string_length(json) + 1);
    } else {
        value->number = json_real_value(json);
    }
    json_decref(json);
    return true;
}

/* From just after the opening quote. */
static bool parse_string(Parser *parser, Value *value) {
    char *start = parser->at;
    char *from = start;
    while (is_plain_in_json(*from)) {
        from++;
    }
    char *to = from;
    while (*from != '"') {
        if (is_plain_in_json(*from)) {
            *to++ = *from++;
        } else if (*from == '\\' && (from[1] == 'n' || from[1] == '"' || from[1] == '\\')) {
            *to++ = (char)(from[1] == 'n' ? '\n' : from[1]);
            from += 2;
        } else {
            return parse_subtle(parser, start - 1, value);
        }
    }
    *to = '\0';
    value->text = start;
    parser->at = from + 1;
    return true;
}

static bool parse_number(Parser *parser, Value *value) {
    char *start = parser->at;
    char *end = start;
    for (; isdigit((unsigned char)*end); end++) {
        value->number = value->number * 10 + (*end - '0');
    }
    bool is_exact = end > start && end - start <= DBL_DIG && (*start != '0' || end == start + 1);
    parser->at = end;
    return (is_exact && *end != '.' && tolower((unsigned char)*end) != 'e') ||
           parse_subtle(parser, start, value);
}

static bool parse_word(Parser *parser, Value *value) {
    static const char *const words[] = {
        [VALUE_NULL] = "null", [VALUE_FALSE] = "false", [VALUE_TRUE] = "true"};
    value->kind = *parser->at == 't' ? VALUE_TRUE : *parser->at == 'f' ? VALUE_FALSE : VALUE_NULL;
    size_t length = strlen(words[value->kind]);
    if (strncmp(parser->at, words[value->kind], length) != 0) {
        return fail_here(parser, "a value is expected");
    }
    parser->at += length;
    return true;
}

static int compare_keys(const void *left, const void *right) {
    const char *a = ((const Value *)left)->key;
    const char *b = ((const Value *)right)->key;
    return *a == *b ? strcmp(a, b) : (unsigned char)*a - (unsigned char)*b;
}

static bool check_keys(const Parser *parser, Value *items, size_t count) {
    if (count > FEW_KEYS) {
        qsort(items, count, sizeof *items, compare_keys);
    }
    for (size_t i = 1; i < count; i++) {
        for (size_t j = count > FEW_KEYS ? i - 1 : 0; j < i; j++) {
            if (compare_keys(&items[i], &items[j]) == 0) {
                const char *key = items[i].key > items[j].key ? items[i].key : items[j].key;
                return fail_at(parser, key + strlen(key) + 1, "duplicate key in an object");
            }
        }
    }
    return true;
}

static bool parse_key(Parser *parser, Value *item) {
    Value key = {0};
    if (!take(parser, '"')) {
        return fail_here(parser, "a key is expected");
    }
    if (!parse_string(parser, &key)) {
        return false;
    }
    item->key = key.text;
    return take(parser, ':') || fail_here(parser, "':' is expected");
}

static bool parse_value(Parser *parser, Value *value, int depth);

/* From just after the opening bracket. */
static bool parse_items(Parser *parser, Value *value, int depth) {
    bool is_object = value->kind == VALUE_OBJECT;
    char closing = is_object ? '}' : ']';
    if (depth > DEPTH_LIMIT) {
        return fail_at(parser, parser->at, "brackets nest beyond the greatest depth, 2048");
    }
    if (take(parser, closing)) {
        return true;
    }
    size_t first = parser->waiting.count;
    do {
        Value item = {0};
        if ((is_object && !parse_key(parser, &item)) || !parse_value(parser, &item, depth)) {
            return false;
        }
        LIST_PUSH(parser->scratch, &parser->waiting, item);
    } while (take(parser, ','));
    if (!take(parser, closing)) {
        return fail_here(parser, is_object ? "',' or '}' is expected" : "',' or ']' is expected");
    }
    size_t count = parser->waiting.count - first;
    Value *items = NEW_ARRAY(parser->scratch, Value, count);
    value->items = memcpy(items, parser->waiting.items + first, count * sizeof *items);
    value->count = (unsigned)count;
    parser->waiting.count = first;
    return !is_object || check_keys(parser, items, count);
}

static bool parse_value(Parser *parser, Value *value, int depth) {
    if (++parser->value_count > VALUE_LIMIT) {
        return FAIL(parser->error,
                    "%s holds more than the limit of %d values: make it with --api or --only",
                    parser->file->path, VALUE_LIMIT);
    }
    skip_space(parser);
    const char *start = parser->at;
    bool ok = false;
    if (*start == '"') {
        value->kind = VALUE_STRING;
        parser->at++;
        ok = parse_string(parser, value);
    } else if (*start == '{' || *start == '[') {
        value->kind = *start == '{' ? VALUE_OBJECT : VALUE_LIST;
        parser->at++;
        ok = parse_items(parser, value, depth + 1);
    } else if (*start == '-' || isdigit((unsigned char)*start)) {
        value->kind = VALUE_NUMBER;
        ok = parse_number(parser, value);
    } else {
        ok = parse_word(parser, value);
    }
    value->length = (uint32_t)(parser->at - start);
    return ok;
}

/* As PowerShell's `>` writes it. Even with no byte-order mark, an ASCII character has a zero. */
static bool is_utf16(const TextFile *file) {
    const char *text = file->text;
    return file->length >= 2 && (!text[0] != !text[1] || memcmp(text, "\xff\xfe", 2) == 0 ||
                                 memcmp(text, "\xfe\xff", 2) == 0);
}

const Value *tree_parse(Arena *arena, Arena *scratch, const TextFile *file, Error *error) {
    if (is_utf16(file)) {
        error_set(error, "%s is in UTF-16, and a cudesc.json must be UTF-8: save it as UTF-8",
                  file->path);
        return NULL;
    }
    char *copy = arena_copy_n(arena, file->text, file->length);
    Parser parser = {.file = file, .copy = copy, .at = copy, .scratch = scratch, .error = error};
    Value *root = NEW(scratch, Value);
    if (!parse_value(&parser, root, 0)) {
        return NULL;
    }
    skip_space(&parser);
    return is_at_end(&parser) || fail_here(&parser, "text follows its end") ? root : NULL;
}

const Value *value_find(const Value *object, const char *key) {
    if (!value_is(object, VALUE_OBJECT)) {
        return NULL;
    }
    const Value sought = {.key = key};
    if (object->count > FEW_KEYS) {
        return bsearch(&sought, object->items, object->count, sizeof sought, compare_keys);
    }
    for (size_t i = 0; i < object->count; i++) {
        if (compare_keys(&object->items[i], &sought) == 0) {
            return &object->items[i];
        }
    }
    return NULL;
}
