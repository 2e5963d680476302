#include "family.h"

#include <string.h>

const Family *const families[FAMILY_COUNT] = {
    &device_family, &limit_family, &function_family,     &pointer_family,
    &range_family,  &pool_family,  &graph_memory_family, &launch_family,
};

const cudesc_enumerator *family_find(const Family *family, Library side, const char *name) {
    const cudesc_enum *enumeration = cudesc_find_enum(family->enums[side]);
    for (size_t i = 0; enumeration && i < enumeration->value_count; i++) {
        const cudesc_enumerator *enumerator = &enumeration->values[i];
        if (!enumerator->is_sentinel &&
            same_meaning(without_prefix(enumerator->name, family->prefixes[side]), name)) {
            return enumerator;
        }
    }
    return NULL;
}

void family_visit(const Family *family, Item *item, Visit *visit, void *context) {
    for (size_t i = 0; i < COUNT_OF(family->scenes) && family->scenes[i].name; i++) {
        const Scene *scene = &family->scenes[i];
        Facts facts = {0};
        if (!scene->open || scene->open(item, &facts)) {
            visit(item, scene, &facts, context);
        }
        if (scene->close) {
            scene->close();
        }
    }
}

Reading scene_read(const Scene *scene, Library side, int64_t id) {
    static const unsigned char fillings[] = {0xa5, 0x5a};
    Reading reading = {.result = NO_SUCH_FUNCTION};
    for (size_t i = 0; scene->get && i < COUNT_OF(fillings); i++) {
        Value buffer;
        memset(&buffer, fillings[i], sizeof buffer);
        reading.result = scene->get(side, (int)id, &buffer);
        for (size_t at = 0; !reading.result && at < sizeof buffer; at++) {
            if (buffer.bytes[at] != fillings[i]) {
                reading.value.bytes[at] = buffer.bytes[at];
                reading.written = at < reading.written ? reading.written : at + 1;
            }
        }
    }
    return reading;
}
