#include "json/read.h"

#include "model/syntax.h"
#include "json/json.h"
#include "json/read/reader.h"

#include <inttypes.h>

/* Jansson takes over 100 bytes a value, so the file's size alone is too weak a cap on memory. */
enum { VALUE_LIMIT = 5 * 1000 * 1000 };

typedef enum { STEP_DECLARE, STEP_DEFINE, STEP_NESTING, STEP_LAYOUT, STEP_MEANING } Step;

/* A little more than there are: commas and brackets inside strings count too. */
static size_t count_values(const TextFile *file) {
    size_t count = 0;
    for (size_t i = 0; i < file->length; i++) {
        count += file->text[i] == ',' || file->text[i] == '{' || file->text[i] == '[';
    }
    return count;
}

static json_t *parse(const TextFile *file, Error *error) {
    if (count_values(file) > VALUE_LIMIT) {
        error_set(error, "%s holds more than the limit of %d values: make it with --api or --only",
                  file->path, VALUE_LIMIT);
        return NULL;
    }
    /* jq and its like may rewrite 1e20 as digits, which would overflow an integer. */
    json_error_t fault;
    json_t *root = json_loadb(file->text, file->length,
                              JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    if (!root) {
        error_set(error, "%s:%d:%d: not a cudesc.json: %s", file->path, fault.line, fault.column,
                  fault.text);
    }
    return root;
}

static bool check_schema(const Node *root) {
    Reader *reader = root->reader;
    if (!json_object_get(root->json, "schema")) {
        return FAIL(reader->error, "%s: not a cudesc.json: it has no \"schema\"", reader->path);
    }
    uint64_t schema = node_number(KEY(root, "schema"), 1, UINT64_MAX);
    if (schema > JSON_SCHEMA_VERSION) {
        return FAIL(reader->error,
                    "%s: schema %" PRIu64 " is newer than this cudesc reads (%d): upgrade cudesc",
                    reader->path, schema, JSON_SCHEMA_VERSION);
    }
    return !reader->failed;
}

static void read_origin(const Node *root, Model *model) {
    const Node *toolkit = KEY(root, "toolkit");
    if (toolkit->json) {
        model->toolkit_version =
            node_text(KEY(toolkit, "version"), is_version, "a version such as \"13.0\"");
    }
    read_library_versions(KEY(root, "library_versions"));
    model->target = node_text(required(KEY(root, "target")), is_triple, "a target triple");
    model->apis = node_texts(KEY(root, "apis"), is_api_name, "an API's name");
    model->headers = node_texts(KEY(root, "headers"), is_header_name, "a header's name");
    model->guards = node_texts(KEY(root, "guards"), is_name, "a macro's name");
    model->defines = node_texts(KEY(root, "defines"), is_define, "NAME or NAME=VALUE, on one line");
}

static void step_table(const Node *table, DeclKind kind, Step step, Depths *depths) {
    for (size_t i = 0; i < node_length(table); i++) {
        const Node *node = ITEM(table, i);
        if (step == STEP_DECLARE) {
            declare(node, kind);
            continue;
        }
        Decl *decl = model_decl(table->reader->model, kind, i);
        if (step == STEP_DEFINE) {
            define(node, decl);
        } else if (step == STEP_NESTING) {
            check_nesting(node, depths, decl);
        } else if (step == STEP_LAYOUT) {
            check_layout(node, decl);
        } else if (kind == DECL_CONSTANT) {
            read_constant_value(node, (Constant *)decl);
        } else if (kind == DECL_VARIABLE) {
            read_variable_value(node, (Variable *)decl);
        } else {
            check_meanings(node, decl);
        }
    }
}

static void step_tables(const Node *root, Step step, Depths *depths) {
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        const Node *table = KEY(root, table_words[kind]);
        step_table(kind == DECL_GROUP || kind == DECL_VARIABLE ? table : required(table), kind,
                   step, depths);
    }
}

static bool read_model(const Node *root, Model *model) {
    read_origin(root, model);
    step_tables(root, STEP_DECLARE, NULL);
    Depths *depths = depths_new(model);
    for (Step step = STEP_DEFINE; step <= STEP_MEANING; step++) {
        step_tables(root, step, depths);
    }
    read_callbacks(required(KEY(root, "callbacks")), depths);
    read_procs(KEY(root, "proc_addresses"));
    return !root->reader->failed;
}

Model *load_model(Arena *arena, const TextFile *file, Error *error) {
    json_t *json = parse(file, error);
    if (!json) {
        return NULL;
    }
    Reader reader = {.model = model_new(arena), .path = file->path, .error = error};
    Node root = {.reader = &reader, .json = json};
    bool ok = check_schema(&root) && read_model(&root, reader.model);
    json_decref(json);
    if (!ok) {
        return NULL;
    }
    model_finish(reader.model);
    return reader.model;
}
