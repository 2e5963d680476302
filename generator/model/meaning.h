/* What a field's or parameter's C type does not say. Zero is always "unknown". */
#pragma once

#include "base/text.h"
#include "model/type.h"

/* As CUDA sees it: it reads what is `in` and writes what is `out`. */
typedef enum { DIRECTION_UNKNOWN, DIRECTION_IN, DIRECTION_OUT, DIRECTION_INOUT } Direction;

typedef enum { ACCESS_UNKNOWN, ACCESS_READ, ACCESS_WRITE, ACCESS_READ_WRITE } Access;

typedef enum {
    ROLE_UNKNOWN,
    ROLE_OBJECT,    /* points to one host object */
    ROLE_STRING,    /* points to text, or is a char array of text; `count` is its capacity */
    ROLE_ARRAY,     /* points to, or is, `count` or `length` elements; bytes if they are void */
    ROLE_ATTRIBUTE, /* points to the value_type of the enumerator in `selector`; `count` is bytes */
    ROLE_OPTION, /* an element that holds such a value in place of a pointer, as JIT options do */
    ROLE_DEVICE, /* an address that may be the device's: never read */
    ROLE_OPAQUE, /* a handle, a callback, user data, or memory of unstated extent: never read */
} Role;

typedef struct {
    Direction direction;
    Role role;
    /* Where an object or array's elements are pointers themselves: the role of those. As
     * attribute or option, element i goes with element i of the array in `selector`. */
    Role element;
    /* A sibling that holds the count, or points to it. A dot reaches into a record: "a.b". */
    const char *count;
    uint64_t length; /* a fixed count */
    /* A sibling that holds the enumerator which picks the attribute, or the live member of the
     * union that this is or points to. */
    const char *selector;
    StringList when;   /* in a union: the enumerators that make this member the live one */
    const Enum *flags; /* the enum or group that names this integer, or the one it points to */
    bool reserved;
} Meaning;

/* The words used in JSON and annotation files, by value; NULL for unknown. */
extern const char *const direction_words[DIRECTION_INOUT + 1];
extern const char *const access_words[ACCESS_READ_WRITE + 1];
extern const char *const role_words[ROLE_OPAQUE + 1];

/* The value of `word` in one of those tables, or zero. */
int word_value(const char *const *words, size_t count, const char *word);
