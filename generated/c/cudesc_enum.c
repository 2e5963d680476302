/* Names an enum's values. Written by cudesc: do not edit. */
#include "cudesc_internal.h"

enum { MOST_FLAGS = 64 };

static const cudesc_enumerator *sorted_at(const cudesc_enum *enumeration, size_t place) {
    return &enumeration->values[enumeration->index.sorted[place]];
}

static const cudesc_enumerator *search(const cudesc_enum *enumeration, int64_t value) {
    /* With the sign bit flipped, signed values are in order as unsigned ones. */
    uint64_t flip = (uint64_t)enumeration->is_signed << 63;
    size_t low = 0;
    size_t high = enumeration->index.sorted_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const cudesc_enumerator *candidate = sorted_at(enumeration, middle);
        if (candidate->value == value) {
            return candidate;
        }
        if (((uint64_t)candidate->value ^ flip) < ((uint64_t)value ^ flip)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

static inline const cudesc_enumerator *find(const cudesc_enum *enumeration, int64_t value) {
    uint64_t distance = (uint64_t)value - enumeration->index.first;
    if (distance >= enumeration->index.span) {
        return search(enumeration, value);
    }
    size_t slot = enumeration->index.slots[distance];
    return slot ? &enumeration->values[slot - 1] : NULL;
}

const cudesc_enumerator *cudesc_find_enumerator(const cudesc_enum *enumeration, int64_t value) {
    return enumeration ? find(enumeration, value) : NULL;
}

const char *cudesc_enum_name(const cudesc_enum *enumeration, int64_t value) {
    const cudesc_enumerator *found = enumeration ? find(enumeration, value) : NULL;
    return found ? found->name : NULL;
}

/* Takes the greatest values first, so a small field's 3 is not mistaken for its 1 and 2. */
static bool put_flags(Writer *out, const cudesc_enum *enumeration, uint64_t rest) {
    const char *parts[MOST_FLAGS];
    size_t count = 0;
    for (size_t i = enumeration->index.sorted_count; i-- > 0;) {
        const cudesc_enumerator *flag = sorted_at(enumeration, i);
        uint64_t bits = (uint64_t)flag->value;
        if (bits && (rest & bits) == bits && !flag->is_mask && !flag->is_sentinel) {
            parts[count++] = flag->name;
            rest &= ~bits;
        }
    }
    if (count == 0) {
        return false;
    }
    while (count-- > 0) {
        put(out, parts[count]);
        put(out, count > 0 || rest ? "|" : "");
    }
    if (rest) {
        cudesc_put_hex(out, rest);
    }
    return true;
}

bool cudesc_put_enum(Writer *out, const cudesc_enum *enumeration, int64_t value) {
    const cudesc_enumerator *found = find(enumeration, value);
    if (found) {
        put(out, found->name);
        return true;
    }
    return enumeration->is_flags && put_flags(out, enumeration, (uint64_t)value);
}

size_t cudesc_format_enum(char *buf, size_t cap, const cudesc_enum *enumeration, int64_t value) {
    Writer out = start_writing(buf, cap, false);
    if (!enumeration) {
        cudesc_put_decimal(&out, (uint64_t)value, true);
    } else if (!cudesc_put_enum(&out, enumeration, value)) {
        put_unknown_enum(&out, enumeration, value);
    }
    return finish(&out);
}
