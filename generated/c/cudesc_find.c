/* Look-ups in the tables. Written by cudesc: do not edit. */
#include "cudesc_internal.h"

#include <stdlib.h>

static int compare_name(const void *name, const void *entry) {
    return strcmp(name, ((const NameEntry *)entry)->name);
}

static const void *find_named(const NameIndex *index, const char *name) {
    const NameEntry *entry =
        name ? bsearch(name, index->entries, index->count, sizeof *entry, compare_name) : NULL;
    return entry ? entry->descriptor : NULL;
}

const cudesc_enum *cudesc_find_enum(const char *name) {
    return find_named(&cudesc_enum_index, name);
}

const cudesc_record *cudesc_find_record(const char *name) {
    return find_named(&cudesc_record_index, name);
}

static int compare_callbacks(const void *left, const void *right) {
    const cudesc_callback *a = left;
    const cudesc_callback *b = right;
    if (a->domain != b->domain) {
        return a->domain < b->domain ? -1 : 1;
    }
    return (a->id > b->id) - (a->id < b->id);
}

const cudesc_callback *cudesc_find_callback(int domain, uint32_t id) {
    cudesc_callback key = {.domain = domain, .id = id};
    return bsearch(&key, cudesc_callbacks, cudesc_callback_count, sizeof key, compare_callbacks);
}

const cudesc_field *cudesc_find_field(const cudesc_record *record, const char *name) {
    for (size_t i = 0; record && name && i < record->field_count; i++) {
        if (strcmp(record->fields[i].name, name) == 0) {
            return &record->fields[i];
        }
    }
    return NULL;
}

const cudesc_type *cudesc_value_type(const cudesc_enum *enumeration, int64_t value) {
    const cudesc_enumerator *found = cudesc_find_enumerator(enumeration, value);
    if (!found || enumeration->index.value_types == 0) {
        return NULL;
    }
    return cudesc_value_types[enumeration->index.value_types][found - enumeration->values];
}

const cudesc_record *cudesc_find_activity(uint32_t kind) {
    const cudesc_type *type = cudesc_value_type(cudesc_activity_kinds, kind);
    return type ? type->record : NULL;
}
