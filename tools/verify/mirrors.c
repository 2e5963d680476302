/* Structs that repeat a family's attributes, such as cudaDeviceProp: each field, read at its
 * descriptor's offset, must agree with the attribute of the same meaning. */
#include "family.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    _Alignas(16) unsigned char bytes[4096];
} RecordBytes;

/* Three of the device's properties have a function each in place of an attribute. */
static int ask_device(const char *field, Value *value) {
    if (strcmp(field, "name") == 0) {
        return CU(cuDeviceGetName, (char *)value, sizeof *value, DEVICE);
    }
    if (strcmp(field, "uuid") == 0) {
        return CU(cuDeviceGetUuid, (CUuuid *)value, DEVICE);
    }
    if (strcmp(field, "totalGlobalMem") == 0) {
        return CU(cuDeviceTotalMem, (size_t *)value, DEVICE);
    }
    return NO_SUCH_FUNCTION;
}

static void compare_with_function(Item *item, const cudesc_field *field, const void *data) {
    Value value = {0};
    if (item->table != &device_family || field->type->size > sizeof value ||
        ask_device(field->name, &value)) {
        conclude(item, NOT_CHECKED, "no attribute says what it should hold");
    } else if (memcmp(data, &value, field->type->size) != 0) {
        conclude(item, MISMATCH, "it is %s, and the driver says %s", value_text(field->type, data),
                 value_text(field->type, &value));
    } else {
        conclude(item, VERIFIED, "the driver agrees");
    }
}

/* An array's elements are attributes with consecutive numbers. */
static void compare_with_attribute(Item *item, const Scene *scene, const cudesc_type *type,
                                   const unsigned char *data, const cudesc_enumerator *first) {
    bool is_array = type->kind == CUDESC_KIND_ARRAY;
    const cudesc_type *element = is_array ? type->target : type;
    for (size_t i = 0; i < (is_array ? type->count : 1); i++) {
        Reading reading = scene_read(scene, DRIVER, first->value + (int64_t)i);
        int64_t held = read_integer(element, data + i * element->size);
        int64_t wanted = read_integer(element, &reading.value);
        if (reading.result) {
            if (item->status != VERIFIED) {
                conclude(item, UNSUPPORTED, "%s: %s", first->name,
                         result_text(DRIVER, reading.result));
            }
        } else if (held != wanted) {
            conclude(item, MISMATCH, "it holds %" PRId64 ", and %s says %" PRId64, held,
                     first->name, wanted);
        } else {
            conclude(item, VERIFIED, "%s, as %s says", value_text(type, data), first->name);
        }
    }
}

/* Sets the attributes for which the scene suggests a value. Many fields are zero by default, and
 * two of those that had swapped places would go unnoticed. They are set through the runtime,
 * because the runtime's struct does not show what is set through the driver. */
static void set_suggested(const Family *family, const Scene *scene, const Facts *facts) {
    for (const Fact *fact = facts->items; scene->set && fact->attribute; fact++) {
        const cudesc_enumerator *attribute = family_find(family, RUNTIME, fact->attribute);
        if (attribute && fact->claim == TAKES) {
            scene->set(RUNTIME, (int)attribute->value, &fact->value);
        }
    }
}

static void examine(Item *item, const Scene *scene, const Facts *facts, void *context) {
    (void)context;
    const cudesc_field *field = item->subject;
    const cudesc_enumerator *attribute = family_find(item->table, DRIVER, field->name);
    if (!scene->get_mirror) {
        return;
    }
    set_suggested(item->table, scene, facts);
    RecordBytes record = {0};
    if (!step_succeeded(item, RUNTIME, scene->get_mirror(&record), "filling in the struct")) {
        return;
    }
    if (attribute) {
        compare_with_attribute(item, scene, field->type, record.bytes + field->offset, attribute);
    } else {
        compare_with_function(item, field, record.bytes + field->offset);
    }
}

static void probe_field(Item *item) {
    if (field_fits(item, item->subject, sizeof(RecordBytes))) {
        family_visit(item->table, item, examine, NULL);
    }
}

void list_mirror_checks(Checklist *checklist) {
    for (size_t i = 0; i < FAMILY_COUNT; i++) {
        const cudesc_record *record = cudesc_find_record(families[i]->mirror);
        Item item = {.group = "property fields",
                     .needs = NEEDS_GPU | NEEDS_RUNTIME,
                     .probe = probe_field,
                     .table = families[i]};
        for (size_t j = 0; record && j < record->field_count; j++) {
            const cudesc_field *field = item.subject = &record->fields[j];
            if (!field->meaning->is_reserved) {
                checklist_add(checklist, item, "%s.%s", record->name, field->name);
            }
        }
    }
}
