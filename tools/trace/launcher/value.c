#include "launcher/value.h"

#include <math.h>

#define SCALAR(its_name, type, its_kind, signed_)                                                  \
    { .name = (its_name), .size = sizeof(type), .kind = (its_kind), .is_signed = (signed_) }
#define INTEGER(name, type) SCALAR(name, type, CUDESC_KIND_INT, (type)-1 < 1)

typedef struct {
    cudesc_type type;   /* named as the demangler spells it */
    const char *vector; /* what its vectors are called, before their length; may be NULL */
} Scalar;

static const Scalar scalars[] = {
    {SCALAR("bool", bool, CUDESC_KIND_BOOL, false), NULL},
    {INTEGER("char", char), NULL},
    {INTEGER("signed char", signed char), "char"},
    {INTEGER("unsigned char", unsigned char), "uchar"},
    {INTEGER("short", short), "short"},
    {INTEGER("unsigned short", unsigned short), "ushort"},
    {INTEGER("int", int), "int"},
    {INTEGER("unsigned int", unsigned), "uint"},
    {INTEGER("unsigned int", unsigned), "dim"},
    {INTEGER("long", long), "long"},
    {INTEGER("unsigned long", unsigned long), "ulong"},
    {INTEGER("long long", long long), "longlong"},
    {INTEGER("unsigned long long", unsigned long long), "ulonglong"},
    {SCALAR("float", float, CUDESC_KIND_FLOAT, true), "float"},
    {SCALAR("double", double, CUDESC_KIND_FLOAT, true), "double"},
};

static const cudesc_type single = SCALAR("float", float, CUDESC_KIND_FLOAT, true);
static const cudesc_type pointer = SCALAR("void *", void *, CUDESC_KIND_POINTER, false);

static bool is_pointer(const char *type) {
    const char *star = strrchr(type, '*');
    return (star && !star[1]) || (!strchr(type, '<') && strstr(type, "(*)"));
}

/* Of no size if it is none of the known ones. */
static cudesc_type type_named(const char *name) {
    for (const Scalar *scalar = scalars; scalar < scalars + sizeof scalars / sizeof *scalar;
         scalar++) {
        if (strcmp(name, scalar->type.name) == 0) {
            return scalar->type;
        }
        size_t length = scalar->vector ? strlen(scalar->vector) : 0;
        if (length && strncmp(name, scalar->vector, length) == 0 && name[length] >= '1' &&
            name[length] <= '4' && !name[length + 1]) {
            size_t count = name[length] - '0';
            return (cudesc_type){.kind = CUDESC_KIND_ARRAY,
                                 .size = count * scalar->type.size,
                                 .target = &scalar->type,
                                 .count = count};
        }
    }
    return is_pointer(name) ? pointer : (cudesc_type){0};
}

/* IEEE's half has a sign, 5 bits of exponent and 10 of fraction. */
static float from_half(uint16_t bits) {
    int exponent = bits >> 10 & 31;
    int fraction = bits & 1023;
    float size = exponent == 31 ? (fraction ? NAN : INFINITY)
                 : exponent     ? ldexpf((float)(1024 + fraction), exponent - 25)
                                : ldexpf((float)fraction, -24);
    return bits >> 15 ? -size : size;
}

/* False unless it is one of the two-byte floats. A bfloat16 is the upper half of a float. */
static bool widen(const char *type, const char *bytes, float *value) {
    uint16_t bits;
    memcpy(&bits, bytes, sizeof bits);
    if (strcmp(type, "__half") == 0) {
        *value = from_half(bits);
        return true;
    }
    memcpy(value, &(uint32_t){(uint32_t)bits << 16}, sizeof *value);
    return strcmp(type, "__nv_bfloat16") == 0;
}

void add_value(Text *out, const cudesc_type *type, const void *bytes, bool json) {
    cudesc_format_options options = {.json = json};
    size_t room = cudesc_format_value(NULL, 0, type, bytes, &options) + 1;
    out->length += cudesc_format_value(text_reserve(out, room), room, type, bytes, &options);
}

bool add_typed_value(Text *out, const char *type, const char *bytes, size_t size, bool json) {
    float widened;
    if (size == sizeof(uint16_t) && widen(type, bytes, &widened)) {
        add_value(out, &single, &widened, json);
        return true;
    }
    cudesc_type named = type_named(type);
    if (named.size == size) {
        add_value(out, &named, bytes, json);
    }
    return named.size == size;
}
