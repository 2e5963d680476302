/* Any text as a value of any enum, and any value through text and back. Links the C output. */
#include "cudesc.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(const cudesc_enum *enumeration, int64_t value) {
    char text[8192];
    int64_t parsed = ~value;
    if (cudesc_format_enum(text, sizeof text, enumeration, value) != strlen(text) ||
        !cudesc_enum_parse(enumeration, text, &parsed) || parsed != value) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint16_t choice = 0;
    if (size < sizeof choice) {
        return 0;
    }
    memcpy(&choice, data, sizeof choice);
    data += sizeof choice;
    size -= sizeof choice;
    size_t place = choice % (cudesc_enum_count + cudesc_group_count);
    const cudesc_enum *enumeration =
        place < cudesc_enum_count ? cudesc_enums[place] : cudesc_groups[place - cudesc_enum_count];

    int64_t value = 0;
    memcpy(&value, data, size < sizeof value ? size : sizeof value);
    check_round_trip(enumeration, value);

    char *text = calloc(size + 1, 1);
    if (text && cudesc_enum_parse(enumeration, memcpy(text, data, size), &value)) {
        check_round_trip(enumeration, value);
    }
    free(text);
    return 0;
}
