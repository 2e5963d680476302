/* Checks an attribute's descriptor against CUDA. Each attribute is read in every scene of its
 * family, and set where the scene allows it. CUDA must accept it, write as many bytes as its value
 * type has, and give the value that the scene knows; a value that is set must read back.
 *
 * Most attributes have a twin of the same meaning in the other API, which must agree: for example
 * CU_DEVICE_ATTRIBUTE_WARP_SIZE and cudaDevAttrWarpSize. */
#include "family.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ID_LIMIT = 1024, SEARCH_MARGIN = 32 };

typedef struct {
    const Family *family;
    Library side;
    const char *name; /* without its prefix */
    const cudesc_enumerator *enumerator, *twin;
    const cudesc_type *type; /* NULL if unknown */

    /* What the scenes showed. */
    bool was_read, was_set, read_back, hint_ignored, twin_agrees;
    int read_refusal, set_refusal; /* the first error that CUDA gave */
    char seen[512];
} Attribute;

static void note_refusal(int *refusal, int result) {
    if (!*refusal || *refusal == NO_SUCH_FUNCTION) {
        *refusal = result;
    }
}

static Reading read_attribute(const Attribute *attribute, const Scene *scene) {
    if (attribute->side == DRIVER || !attribute->family->runtime_only_sets) {
        return scene_read(scene, attribute->side, attribute->enumerator->value);
    }
    return attribute->twin ? scene_read(scene, DRIVER, attribute->twin->value)
                           : (Reading){.result = NO_SUCH_FUNCTION};
}

static void check_width(Item *item, const Attribute *attribute, size_t written) {
    const cudesc_type *type = attribute->type;
    if (written < data_end(type) || written > type->size) {
        conclude(item, MISMATCH, "CUDA writes %zu bytes, and %s has %zu", written, type->name,
                 type->size);
    }
}

static void check_facts(Item *item, const Attribute *attribute, const Scene *scene,
                        const Facts *facts, const Value *value) {
    int64_t read = read_integer(attribute->type, value);
    for (const Fact *fact = facts->items; fact->attribute; fact++) {
        bool wrong = (fact->claim == HOLDS && read != fact->value) ||
                     (fact->claim == HOLDS_AT_LEAST && read < fact->value);
        if (wrong && same_meaning(fact->attribute, attribute->name)) {
            conclude(item, MISMATCH, "it is %" PRId64 " for %s, and should be %s%" PRId64, read,
                     scene->name, fact->claim == HOLDS ? "" : "at least ", fact->value);
        }
    }
}

static void check_twin(Item *item, Attribute *attribute, const Scene *scene, const Reading *own) {
    if (!attribute->twin || attribute->family->runtime_only_sets) {
        return;
    }
    Reading other = scene_read(scene, !attribute->side, attribute->twin->value);
    attribute->twin_agrees |= !other.result;
    if (!other.result && !same_value(attribute->type, &other.value, &own->value)) {
        conclude(item, MISMATCH, "it is %s, and %s is %s", value_text(attribute->type, &own->value),
                 attribute->twin->name, value_text(attribute->type, &other.value));
    }
}

/* The field of the attribute's value that `fact` sets. Its type is NULL if the fact is about
 * something else. */
static cudesc_field part_to_set(const Attribute *attribute, const Fact *fact) {
    if (fact->claim < TAKES || !same_meaning(fact->attribute, attribute->name)) {
        return (cudesc_field){0};
    }
    if (!fact->field) {
        return (cudesc_field){.type = attribute->type};
    }
    const cudesc_field *field = cudesc_find_field(attribute->type->record, fact->field);
    return field && field->offset + field->type->size <= sizeof(Value) ? *field : (cudesc_field){0};
}

/* Where no fact suggests a value, the one that was read is written back. */
static Value value_to_set(const Attribute *attribute, const Facts *facts, const Reading *before) {
    Value value = before->value;
    for (const Fact *fact = facts->items; fact->attribute; fact++) {
        cudesc_field part = part_to_set(attribute, fact);
        if (part.type && part.type->size <= sizeof fact->value) {
            memcpy(value.bytes + part.offset, &fact->value, part.type->size);
        }
    }
    return value;
}

static void check_read_back(Item *item, Attribute *attribute, const Facts *facts,
                            const Value *before, const Value *set, const Value *after) {
    bool wrong = false;
    bool suggested = false;
    for (const Fact *fact = facts->items; fact->attribute; fact++) {
        cudesc_field part = part_to_set(attribute, fact);
        suggested |= part.type != NULL;
        if (part.type && cudesc_read_integer(&part, after) != fact->value) {
            wrong |= fact->claim == TAKES;
            attribute->hint_ignored |= same_value(attribute->type, before, after);
        }
    }
    if (wrong || (!suggested && !same_value(attribute->type, set, after))) {
        conclude(item, MISMATCH, "set to %s, it reads %s", value_text(attribute->type, set),
                 value_text(attribute->type, after));
    }
    if (!attribute->read_back) {
        snprintf(attribute->seen, sizeof attribute->seen, "was %s, now %s",
                 value_text(attribute->type, before), value_text(attribute->type, after));
    }
    attribute->read_back = true;
}

static void try_setting(Item *item, Attribute *attribute, const Scene *scene, const Facts *facts,
                        const Reading *before) {
    int id = (int)attribute->enumerator->value;
    if (scene->before_set) {
        scene->before_set();
    }
    Value value = value_to_set(attribute, facts, before);
    int result = scene->set(attribute->side, id, &value);
    if (result) {
        note_refusal(&attribute->set_refusal, result);
        return;
    }
    attribute->was_set = true;
    if (attribute->enumerator->access == CUDESC_ACCESS_READ) {
        conclude(item, MISMATCH, "it is described as read-only, and CUDA lets it be set");
    }
    if (!before->result) {
        Reading after = read_attribute(attribute, scene);
        check_read_back(item, attribute, facts, &before->value, &value, &after.value);
        check_twin(item, attribute, scene, &after);
        scene->set(attribute->side, id, &before->value);
    }
}

static void examine(Item *item, const Scene *scene, const Facts *facts, void *context) {
    Attribute *attribute = context;
    Reading reading = read_attribute(attribute, scene);
    if (reading.result) {
        note_refusal(&attribute->read_refusal, reading.result);
    } else if (!attribute->type) {
        attribute->was_read = true;
        snprintf(attribute->seen, sizeof attribute->seen, "CUDA writes %zu bytes", reading.written);
    } else {
        if (!attribute->was_read) {
            snprintf(attribute->seen, sizeof attribute->seen, "%s",
                     value_text(attribute->type, &reading.value));
        }
        attribute->was_read = true;
        check_width(item, attribute, reading.written);
        check_facts(item, attribute, scene, facts, &reading.value);
        check_twin(item, attribute, scene, &reading);
    }
    if (scene->set && attribute->type) {
        try_setting(item, attribute, scene, facts, &reading);
    }
}

static void sum_up(Item *item, const Attribute *attribute) {
    cudesc_access access = attribute->enumerator->access;
    bool readable = access == CUDESC_ACCESS_READ || access == CUDESC_ACCESS_READ_WRITE;
    bool settable = access == CUDESC_ACCESS_WRITE || access == CUDESC_ACCESS_READ_WRITE;
    /* A negative refusal means that there was no function to read it with, which is no fault of the
     * attribute: the runtime can only set some, and their driver twins may not be described. */
    bool read_refused = !attribute->was_read && attribute->read_refusal > 0;
    Library side = attribute->side;
    if (!attribute->was_read && !attribute->read_refusal) {
        return; /* No scene could be set, and the item says why. */
    }
    if (!attribute->type) {
        conclude(item, NOT_CHECKED, "its value type is unknown; %s",
                 attribute->was_read ? attribute->seen : "it was not read");
    } else if (!attribute->was_read && !attribute->was_set) {
        int refusal = attribute->set_refusal && !(readable && read_refused)
                          ? attribute->set_refusal
                          : attribute->read_refusal;
        conclude(item, UNSUPPORTED, "%s", result_text(side, refusal));
    } else if (settable && !attribute->was_set) {
        conclude(item, UNSUPPORTED, "it can be read, but setting it gives %s",
                 result_text(side, attribute->set_refusal));
    } else if (readable && read_refused) {
        conclude(item, UNSUPPORTED, "it can be set, but reading it gives %s",
                 result_text(side, attribute->read_refusal));
    } else if (attribute->hint_ignored) {
        conclude(item, UNSUPPORTED, "setting it has no effect: %s", attribute->seen);
    } else {
        conclude(item, VERIFIED, "%s: %s%s", attribute->type->name,
                 attribute->was_read ? attribute->seen : "accepted, with no way to read it",
                 attribute->twin_agrees ? "; its twin agrees" : "");
    }
}

/* The attribute's value type. For an array whose length the caller chooses, the probe asks for one
 * element, so this gives the element's type. */
static const cudesc_type *type_of(const Family *family, Library side,
                                  const cudesc_enumerator *enumerator) {
    const cudesc_enum *enumeration = cudesc_find_enum(family->enums[side]);
    const cudesc_type *type = enumerator ? cudesc_value_type(enumeration, enumerator->value) : NULL;
    return type && type->kind == CUDESC_KIND_ARRAY && !type->count ? type->target : type;
}

static void probe_attribute(Item *item, Library side) {
    const Family *family = item->table;
    const cudesc_enumerator *own = item->subject;
    const char *name = without_prefix(own->name, family->prefixes[side]);
    const cudesc_enumerator *twin = family_find(family, !side, name);
    const cudesc_type *type = type_of(family, side, own);
    const cudesc_type *twin_type = type_of(family, !side, twin);
    if (type && type->size > sizeof(Value)) {
        conclude(item, NOT_CHECKED, "its value is larger than %zu bytes", sizeof(Value));
    } else if (twin && family->shares_numbers && twin->value != own->value) {
        conclude(item, MISMATCH, "it is number %" PRId64 ", and %s is %" PRId64, own->value,
                 twin->name, twin->value);
    } else if (type && twin_type && twin_type->size != type->size) {
        conclude(item, MISMATCH, "its value has %zu bytes, and that of %s has %zu", type->size,
                 twin->name, twin_type->size);
    } else {
        Attribute attribute = {.family = family,
                               .side = side,
                               .name = name,
                               .enumerator = own,
                               .twin = twin,
                               .type = type};
        family_visit(family, item, examine, &attribute);
        sum_up(item, &attribute);
    }
}

static void probe_driver_attribute(Item *item) {
    probe_attribute(item, DRIVER);
}

static void probe_runtime_attribute(Item *item) {
    probe_attribute(item, RUNTIME);
}

static void search_scene(Item *item, const Scene *scene, const Facts *facts, void *context) {
    (void)facts;
    bool *accepted = context;
    const Family *family = item->table;
    Library side = item->subject == cudesc_find_enum(family->enums[DRIVER]) ? DRIVER : RUNTIME;
    int64_t end = last_declared(item->subject, ID_LIMIT - SEARCH_MARGIN) + SEARCH_MARGIN;
    for (int id = 0; id < end; id++) {
        if (!is_declared(item->subject, id)) {
            accepted[id] |= side == RUNTIME && family->runtime_only_sets
                                ? !scene->set(side, id, &(Value){0})
                                : !scene_read(scene, side, id).result;
        }
    }
}

static void search_family(Item *item) {
    bool accepted[ID_LIMIT] = {0};
    family_visit(item->table, item, search_scene, accepted);
    conclude(item, VERIFIED, "%s", "");
    for (int id = 0; id < ID_LIMIT; id++) {
        if (accepted[id]) {
            remark(item, "%d", id);
        }
    }
}

static void list_side_checks(Checklist *checklist, const Family *family, Library side) {
    const cudesc_enum *enumeration = cudesc_find_enum(family->enums[side]);
    if (!enumeration) {
        return;
    }
    Item item = {.group = family->group, .table = family};
    item.needs = side == DRIVER ? NEEDS_GPU : NEEDS_GPU | NEEDS_RUNTIME;
    item.probe = side == DRIVER ? probe_driver_attribute : probe_runtime_attribute;
    for (size_t i = 0; i < enumeration->value_count; i++) {
        item.subject = &enumeration->values[i];
        if (is_current(item.subject)) {
            checklist_add(checklist, item, "%s", enumeration->values[i].name);
        }
    }
    item.probe = search_family;
    item.subject = enumeration;
    item.is_search = true;
    checklist_add(checklist, item, "%s", enumeration->name);
}

void list_attribute_checks(Checklist *checklist) {
    for (size_t i = 0; i < FAMILY_COUNT; i++) {
        list_side_checks(checklist, families[i], DRIVER);
        list_side_checks(checklist, families[i], RUNTIME);
    }
}
