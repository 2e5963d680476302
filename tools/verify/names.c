/* Result codes and callback ids, against the names that the libraries give them. */
#include "libraries.h"
#include "values.h"

#include <inttypes.h>
#include <string.h>

enum { SEARCH_LIMIT = 2048 };

typedef struct {
    const char *group;
    const char *enumeration;
    Library library;
    int domain;         /* zero for results */
    const char *prefix; /* of the enumerators, which the library leaves out */
} NameTable;

static const NameTable tables[] = {
    {"result names", "CUresult", DRIVER, 0, ""},
    {"result names", "cudaError", RUNTIME, 0, ""},
    {"result names", "CUptiResult", CUPTI, 0, ""},
    {"callback names", "CUpti_driver_api_trace_cbid", CUPTI, CUDESC_DOMAIN_DRIVER,
     "CUPTI_DRIVER_TRACE_CBID_"},
    {"callback names", "CUpti_runtime_api_trace_cbid", CUPTI, CUDESC_DOMAIN_RUNTIME,
     "CUPTI_RUNTIME_TRACE_CBID_"},
};

static const char *callback_name(int domain, int64_t id) {
    const char *name = NULL;
    int result = PTI(cuptiGetCallbackName, (CUpti_CallbackDomain)domain, (uint32_t)id, &name);
    return result || id == 0 ? NULL : name;
}

static const char *library_name(const NameTable *table, int64_t value) {
    return table->domain ? callback_name(table->domain, value)
                         : result_name(table->library, (int)value);
}

/* A value can have several names, and the library may give any of them. */
static bool names_value(const NameTable *table, const char *name, int64_t value) {
    const cudesc_enum *enumeration = cudesc_find_enum(table->enumeration);
    for (size_t i = 0; i < enumeration->value_count; i++) {
        const cudesc_enumerator *enumerator = &enumeration->values[i];
        if (enumerator->value == value &&
            strcmp(without_prefix(enumerator->name, table->prefix), name) == 0) {
            return true;
        }
    }
    return false;
}

static void probe_name(Item *item) {
    const NameTable *table = item->table;
    int64_t value = ((const cudesc_enumerator *)item->subject)->value;
    const cudesc_callback *callback = cudesc_find_callback(table->domain, (uint32_t)value);
    const char *name = library_name(table, value);
    if (!name) {
        conclude(item, UNSUPPORTED, "the library has no name for it");
    } else if (!names_value(table, name, value) ||
               (callback && strcmp(callback->name, name) != 0)) {
        conclude(item, MISMATCH, "the library calls %" PRId64 " %s", value, name);
    } else {
        conclude(item, VERIFIED, "%" PRId64, value);
    }
}

static void search_names(Item *item) {
    const NameTable *table = item->table;
    item->status = VERIFIED;
    for (int64_t value = 0; value < SEARCH_LIMIT; value++) {
        const char *name = is_declared(item->subject, value) ? NULL : library_name(table, value);
        if (name) {
            remark(item, "%" PRId64 " (%s)", value, name);
        }
    }
}

static void list_table_checks(Checklist *checklist, const NameTable *table,
                              const cudesc_enum *enumeration) {
    Item item = {.group = table->group, .needs = NEEDS_DRIVER << table->library, .table = table};
    item.probe = probe_name;
    for (size_t i = 0; i < enumeration->value_count; i++) {
        const cudesc_enumerator *enumerator = item.subject = &enumeration->values[i];
        if (is_current(enumerator) && !(table->domain && enumerator->value == 0)) {
            checklist_add(checklist, item, "%s", enumerator->name);
        }
    }
    item.probe = search_names;
    item.subject = enumeration;
    item.is_search = true;
    checklist_add(checklist, item, "%s", enumeration->name);
}

void list_name_checks(Checklist *checklist) {
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        const cudesc_enum *enumeration = cudesc_find_enum(tables[i].enumeration);
        if (enumeration) {
            list_table_checks(checklist, &tables[i], enumeration);
        }
    }
}
