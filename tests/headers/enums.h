/* Every shape of enum: widths, signs, aliases, sentinels, flags, and ways of being named. */
#ifndef ENUMS_H
#define ENUMS_H

/** Colours of a lamp. */
typedef enum colour_enum {
    COLOUR_RED = 1,   /**< Stop. */
    COLOUR_AMBER = 2, /**< Deprecated, use COLOUR_YELLOW. */
    COLOUR_YELLOW = 2,
    COLOUR_GREEN = 3, /**< Replaces the deprecated blue. */
    COLOUR_LIME = 3,  /**< \deprecated */
    COLOUR_MAX
} colour_v1;
typedef colour_v1 colour;

enum tag_only { TAG_ONLY_FIRST, TAG_ONLY_SECOND };

typedef enum { NO_TAG_LOW = -2147483647 - 1, NO_TAG_HIGH = 2147483646 } no_tag;

enum high_bit { HIGH_BIT_NONE = 0, HIGH_BIT_SET = 0x80000000U };
enum wide { WIDE_ONE = 1, WIDE_ODD = 9007199254740993ULL, WIDE_ALL = 0xffffffffffffffffULL };
enum wide_signed { WIDE_LEAST = -9223372036854775807LL - 1, WIDE_MOST = 9223372036854775807LL };
enum __attribute__((packed)) narrow { NARROW_A = 1, NARROW_B = 255 };
enum __attribute__((packed)) narrow_signed { NARROW_DOWN = -300, NARROW_UP = 300 };

typedef enum {
    OPEN_DEFAULT = 0,
    OPEN_READ = 1,
    OPEN_WRITE = 2,
    OPEN_MODE_MASK = 3,
    OPEN_APPEND = 1 << 4,
    OPEN_FORCE_INT = 0x7fffffff
} open_flags;

enum permission { MAY_READ = 1, MAY_WRITE = 2, MAY_RUN = 4 };
enum step { STEP_ONE = 1, STEP_TWO, STEP_THREE, STEP_FOUR };
enum reduce { REDUCE_SUM, REDUCE_MIN, REDUCE_MAX };
enum atomic { atomicAdd, atomicSwap, atomicFloatMax };

enum { NAMELESS_SMALL = -4, NAMELESS_LARGE = 400 };
enum { NAMELESS_WIDE = 0x100000000 };

#endif
