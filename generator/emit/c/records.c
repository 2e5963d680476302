/* Prints cudesc_records.c: records, callbacks and attributes' value types. */
#include "emit/c/tables.h"

#include <inttypes.h>

static void put_and_free(Buffer *out, Buffer *text) {
    put(out, buffer_text(text));
    buffer_free(text);
}

static void put_fields(Buffer *out, Tables *tables, const Record *record) {
    putf(out, "static const cudesc_field fields_%s[] = {\n", record->decl.name);
    for (size_t i = 0; i < record->fields.count; i++) {
        put(out, "    ");
        put_field(out, tables, &record->fields.items[i], record);
        put(out, ",\n");
    }
    put(out, "};\n");
}

static void put_record(Tables *tables, const Record *record) {
    const char *name = record->decl.name;
    Buffer text = {0};
    if (record->fields.count > 0) {
        put_fields(&text, tables, record);
    }
    open_descriptor(&text, tables, &record->decl);
    putf(&text, ", .size = %" PRIu64 ", .align = %" PRIu64, record->size, record->align);
    put_flag(&text, "is_union", record->is_union);
    put_flag(&text, "is_opaque", record->is_opaque);
    if (record->fields.count > 0) {
        putf(&text, ",\n    .fields = fields_%s, .field_count = %zu", name, record->fields.count);
    }
    const Member *tag = record->selector ? member_find(&record->fields, record->selector) : NULL;
    if (tag) {
        putf(&text, ", .selector = &fields_%s[%td]", name, tag - record->fields.items);
    }
    put(&text, "};\n\n");
    put_and_free(tables->out, &text);
}

static void put_callbacks(Tables *tables) {
    const Model *model = tables->model;
    Buffer text = {0};
    putf(&text, "\nconst size_t cudesc_callback_count = %zu;\n", model->callbacks.count);
    put(&text, "const cudesc_callback cudesc_callbacks[] = {\n");
    for (size_t i = 0; i < model->callbacks.count; i++) {
        const Callback *callback = &model->callbacks.items[i];
        putf(&text, "    {.domain = %d, .id = %" PRIu32 ", .name = \"%s\", .function = \"%s\"",
             (int)callback->domain, callback->id, callback->name, callback->function);
        if (callback->params) {
            put(&text, ", .params = ");
            put_address_of(&text, &callback->params->decl);
        }
        if (callback->returns) {
            put(&text, ", .returns = &");
            put(&text, define_type(tables, callback->returns));
        }
        put(&text, "},\n");
    }
    put(&text, "    {.name = NULL}};\n\n");
    put_and_free(tables->out, &text);
}

static void put_value_type_rows(Buffer *out, Tables *tables, DeclKind kind) {
    for (size_t i = 0; i < model_count(tables->model, kind); i++) {
        const Enum *enumeration = (const Enum *)model_decl(tables->model, kind, i);
        if (has_value_types(enumeration)) {
            putf(out, "    [%zu] = %s, /* %s */\n", value_types_row(tables->model, enumeration),
                 define_value_types(tables, enumeration), enumeration->decl.name);
        }
    }
}

static void put_value_types(Tables *tables) {
    Buffer text = {0};
    put(&text, "const cudesc_type *const *const cudesc_value_types[] = {\n    NULL,\n");
    put_value_type_rows(&text, tables, DECL_ENUM);
    put_value_type_rows(&text, tables, DECL_GROUP);
    put(&text, "};\n\n");
    put_and_free(tables->out, &text);
}

void put_record_tables(Tables *tables) {
    for (size_t i = 0; i < tables->model->records.count; i++) {
        put_record(tables, tables->model->records.items[i]);
    }
    put_callbacks(tables);
    put_value_types(tables);
    put_table(tables, DECL_RECORD);
    put_name_index(tables, DECL_RECORD);
}
