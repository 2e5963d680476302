/* Reads and prints single numbers by their type. Written by cudesc: do not edit. */
#include "cudesc_internal.h"

#define JSON_INTEGER_LIMIT ((UINT64_C(1) << 53) - 1)

int64_t cudesc_read_integer(const cudesc_field *field, const void *data) {
    if (!field || !data || !is_integer(field->type)) {
        return 0;
    }
    const cudesc_type *type = field->type;
    Bytes bytes = (Bytes)data + field->offset;
    if (field->bit_width == 0) {
        return (int64_t)load_integer(type, bytes);
    }
    size_t shift = field->bit_offset % 8;
    uint64_t bits = (uint64_t)(bytes[0] >> shift);
    for (size_t have = 8 - shift; have < field->bit_width; have += 8) {
        bits |= (uint64_t)(*++bytes) << have;
    }
    return (int64_t)extend(bits, field->bit_width, type->is_signed);
}

void cudesc_put_address(Writer *out, uint64_t address) {
    put_json_quote(out);
    cudesc_put_hex(out, address);
    put_json_quote(out);
}

static void put_number(Writer *out, uint64_t bits, bool is_signed) {
    uint64_t magnitude = is_signed && (int64_t)bits < 0 ? 0 - bits : bits;
    bool is_quoted = out->json && magnitude > JSON_INTEGER_LIMIT;
    if (is_quoted) {
        put_char(out, '"');
    }
    cudesc_put_decimal(out, bits, is_signed);
    if (is_quoted) {
        put_char(out, '"');
    }
}

static void put_named(Writer *out, const cudesc_type *type, const cudesc_enum *names,
                      uint64_t bits) {
    /* An `int` may hold an unsigned enum's top bit, and the reverse. */
    int64_t value =
        (int64_t)(type->size == names->size ? extend(bits, type->size * 8, names->is_signed)
                                            : bits);
    put_json_quote(out);
    if (!cudesc_put_enum(out, names, value)) {
        if (type->enumeration) {
            put_unknown_enum(out, names, value);
        } else {
            cudesc_put_decimal(out, bits, type->is_signed);
        }
    }
    put_json_quote(out);
}

void cudesc_put_integer(Writer *out, const cudesc_type *type, uint64_t bits,
                        const cudesc_enum *flags, cudesc_role role) {
    const cudesc_enum *names = type->enumeration ? type->enumeration : flags;
    if (type->kind == CUDESC_KIND_BOOL) {
        put(out, bits ? "true" : "false");
    } else if (names) {
        put_named(out, type, names, bits);
    } else if (role == CUDESC_ROLE_DEVICE || role == CUDESC_ROLE_OPAQUE) {
        cudesc_put_address(out, bits);
    } else {
        put_number(out, bits, type->is_signed);
    }
}

bool cudesc_put_float(Writer *out, size_t size, Bytes data) {
    union {
        float single;
        double twice;
        long double extended;
    } real;
    if (size != sizeof real.single && size != sizeof real.twice && size != sizeof real.extended) {
        return false;
    }
    memcpy(&real, data, size);
    double value = size == sizeof real.single  ? (double)real.single
                   : size == sizeof real.twice ? real.twice
                                               : (double)real.extended;
    cudesc_put_real(out, value, size == sizeof real.single);
    return true;
}
