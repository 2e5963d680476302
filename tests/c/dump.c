/* Prints descriptors as lines of JSON, reaching each through the public interface.
 *
 *     dump          all of the newest release
 *     dump 12040    of that release, those that the input names: "records cudaExtent" */
#include "cudesc.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const cudesc_release *release;

static void put_name(const char *key, const char *name) {
    printf(name ? "\"%s\": \"%s\", " : "\"%s\": null, ", key, name);
}

static void put_number(const char *key, int64_t number) {
    printf("\"%s\": %" PRId64 ", ", key, number);
}

/* A descriptor that releases share must lead to none of another release's. */
static void require(bool is_of_release, const char *name) {
    if (!is_of_release) {
        fprintf(stderr, "%s is not that of %s\n", name, release->name);
        exit(1);
    }
}

static void require_record(const cudesc_record *record) {
    if (record) {
        require(cudesc_find_record_in(release, record->name) == record, record->name);
    }
}

static void require_enum(const cudesc_enum *enumeration) {
    if (enumeration && !enumeration->is_group) {
        require(cudesc_find_enum_in(release, enumeration->name) == enumeration, enumeration->name);
    }
}

static const char *type_name(const cudesc_type *type) {
    for (const cudesc_type *inner = type; inner; inner = inner->target) {
        require_record(inner->record);
        require_enum(inner->enumeration);
    }
    return type ? type->name : NULL;
}

static void dump_enumerator(const cudesc_enum *enumeration, const cudesc_enumerator *value) {
    const cudesc_type *type = cudesc_value_type(enumeration, value->value);
    int64_t parsed = ~value->value;
    cudesc_enum_parse(enumeration, value->name, &parsed);
    printf("{");
    put_name("name", value->name);
    put_name("preferred", cudesc_enum_name(enumeration, value->value));
    put_name("next", cudesc_enum_name(enumeration, (int64_t)((uint64_t)value->value + 1)));
    put_name("value_type", type_name(type));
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
    put_name("type", type_name(field->type));
    put_number("offset", (int64_t)field->offset);
    put_number("bit_offset", (int64_t)field->bit_offset);
    put_number("bit_width", field->bit_width);
    put_number("direction", meaning->direction);
    put_number("role", meaning->role);
    put_number("element", meaning->element);
    put_name("count", meaning->count ? meaning->count->name : NULL);
    put_name("selector", meaning->selector ? meaning->selector->name : NULL);
    require_enum(meaning->flags);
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
    put_name("returns", type_name(function->returns));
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

static void dump_variable(const cudesc_variable *variable) {
    printf("{\"table\": \"variables\", ");
    put_name("name", variable->name);
    put_name("symbol", variable->symbol);
    put_name("type", type_name(variable->type));
    printf("\"has_value\": %d}\n", variable->value != NULL);
}

static void dump_callback(const cudesc_callback *callback) {
    printf("{\"table\": \"callbacks\", ");
    put_name("name", callback->name);
    put_name("function", callback->function);
    put_name("params", callback->params ? callback->params->name : NULL);
    put_name("returns", type_name(callback->returns));
    require_record(callback->params);
    printf("\"domain\": %d, \"id\": %" PRIu32 "}\n", callback->domain, callback->id);
}

static void dump_newest(void) {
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
    for (size_t i = 0; i < cudesc_variable_count; i++) {
        dump_variable(cudesc_find_variable(cudesc_variables[i]->name));
    }
    for (size_t i = 0; i < cudesc_callback_count; i++) {
        dump_callback(cudesc_find_callback(cudesc_callbacks[i].domain, cudesc_callbacks[i].id));
    }
}

/* A callback is named by its domain and id, as "1:243". False if the release has no such thing. */
static bool dump_named(const char *table, const char *name) {
    if (strcmp(table, "callbacks") == 0) {
        const cudesc_callback *callback =
            cudesc_find_callback_in(release, *name - '0', (uint32_t)strtoul(name + 2, NULL, 10));
        return callback && (dump_callback(callback), true);
    }
    if (strcmp(table, "records") == 0) {
        const cudesc_record *record = cudesc_find_record_in(release, name);
        return record && (dump_record(record), true);
    }
    if (strcmp(table, "functions") == 0) {
        const cudesc_function *function = cudesc_find_function_in(release, name);
        return function && (dump_function(function), true);
    }
    if (strcmp(table, "variables") == 0) {
        const cudesc_variable *variable = cudesc_find_variable_in(release, name);
        return variable && (dump_variable(variable), true);
    }
    const cudesc_enum *enumeration = cudesc_find_enum_in(release, name);
    return enumeration && (dump_enum(enumeration), true);
}

int main(int count, char **words) {
    if (count == 1) {
        release = &cudesc_releases[cudesc_release_count - 1];
        dump_newest();
        return 0;
    }
    release = cudesc_find_release((int)strtol(words[1], NULL, 10));
    char table[32];
    char name[256];
    while (scanf("%31s %255s", table, name) == 2) {
        if (!dump_named(table, name)) {
            puts("null");
        }
    }
    return 0;
}
