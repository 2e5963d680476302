/* Prints every descriptor as a line of JSON, reaching each through the public interface. */
#include "cudesc.h"

#include <inttypes.h>
#include <stdio.h>

static void put_name(const char *key, const char *name) {
    printf(name ? "\"%s\": \"%s\", " : "\"%s\": null, ", key, name);
}

static void put_number(const char *key, int64_t number) {
    printf("\"%s\": %" PRId64 ", ", key, number);
}

static void dump_enumerator(const cudesc_enum *enumeration, const cudesc_enumerator *value) {
    const cudesc_type *type = cudesc_value_type(enumeration, value->value);
    int64_t parsed = ~value->value;
    cudesc_enum_parse(enumeration, value->name, &parsed);
    printf("{");
    put_name("name", value->name);
    put_name("preferred", cudesc_enum_name(enumeration, value->value));
    put_name("next", cudesc_enum_name(enumeration, (int64_t)((uint64_t)value->value + 1)));
    put_name("value_type", type ? type->name : NULL);
    put_number("value", value->value);
    put_number("parsed", parsed);
    put_number("access", value->access);
    printf("\"marks\": [%d, %d, %d, %d]}", value->is_alias, value->is_sentinel, value->is_mask,
           value->is_deprecated);
}

static void dump_enum(const cudesc_enum *enumeration) {
    printf("{\"table\": \"%s\", ", enumeration->is_group ? "groups" : "enums");
    put_name("name", enumeration->name);
    put_name("api", enumeration->api);
    put_number("size", (int64_t)enumeration->size);
    put_number("signed", enumeration->is_signed);
    put_number("flags", enumeration->is_flags);
    printf("\"values\": [");
    for (size_t i = 0; i < enumeration->value_count; i++) {
        printf(i ? ", " : "");
        dump_enumerator(enumeration, &enumeration->values[i]);
    }
    puts("]}");
}

static void dump_field(const cudesc_field *field) {
    const cudesc_meaning *meaning = field->meaning;
    printf("{");
    put_name("name", field->is_anonymous ? NULL : field->name);
    put_name("type", field->type->name);
    put_number("offset", (int64_t)field->offset);
    put_number("bit_offset", (int64_t)field->bit_offset);
    put_number("bit_width", field->bit_width);
    put_number("direction", meaning->direction);
    put_number("role", meaning->role);
    put_number("element", meaning->element);
    put_name("count", meaning->count ? meaning->count->name : NULL);
    put_name("selector", meaning->selector ? meaning->selector->name : NULL);
    put_name("flags", meaning->flags ? meaning->flags->name : NULL);
    put_number("when", (int64_t)meaning->when_count);
    printf("\"reserved\": %d}", meaning->is_reserved);
}

static void dump_fields(const cudesc_record *record) {
    printf("\"fields\": [");
    for (size_t i = 0; i < record->field_count; i++) {
        printf(i ? ", " : "");
        dump_field(cudesc_find_field(record, record->fields[i].name));
    }
    puts("]}");
}

static void dump_function(const cudesc_function *function) {
    printf("{\"table\": \"functions\", ");
    put_name("name", function->name);
    put_name("symbol", function->symbol);
    put_name("api", function->api);
    put_name("returns", function->returns->name);
    put_number("variadic", function->is_variadic);
    dump_fields(function->params);
}

static void dump_record(const cudesc_record *record) {
    printf("{\"table\": \"records\", ");
    put_name("name", record->name);
    put_name("kind", record->is_union ? "union" : "struct");
    put_number("size", (int64_t)record->size);
    put_number("align", (int64_t)record->align);
    dump_fields(record);
}

static void dump_callback(const cudesc_callback *callback) {
    printf("{\"table\": \"callbacks\", ");
    put_name("name", callback->name);
    put_name("function", callback->function);
    put_name("params", callback->params ? callback->params->name : NULL);
    put_name("returns", callback->returns ? callback->returns->name : NULL);
    printf("\"domain\": %d, \"id\": %" PRIu32 "}\n", callback->domain, callback->id);
}

int main(void) {
    for (size_t i = 0; i < cudesc_enum_count; i++) {
        dump_enum(cudesc_find_enum(cudesc_enums[i]->name));
    }
    for (size_t i = 0; i < cudesc_group_count; i++) {
        dump_enum(cudesc_groups[i]);
    }
    for (size_t i = 0; i < cudesc_record_count; i++) {
        dump_record(cudesc_find_record(cudesc_records[i]->name));
    }
    for (size_t i = 0; i < cudesc_function_count; i++) {
        dump_function(cudesc_find_function(cudesc_functions[i]->name));
    }
    for (size_t i = 0; i < cudesc_callback_count; i++) {
        dump_callback(cudesc_find_callback(cudesc_callbacks[i].domain, cudesc_callbacks[i].id));
    }
    return 0;
}
