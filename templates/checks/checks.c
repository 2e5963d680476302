/* Asserts every descriptor against the real headers, for @TARGET@.
 * Written by cudesc: do not edit.
 *
 *     cc -fsyntax-only -I<folder of the headers> checks.c
 *
 * C has no constant for a bit-field's place, or for what a `static const` or an initialiser holds.
 * To check those too, build this file with -DCUDESC_CHECK_BIT_FIELDS and run it. */

/* Pointers, floats and strings are constants to gcc and clang, though not to ISO C. */
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#pragma GCC diagnostic ignored "-Wignored-qualifiers"

/* @INCLUDES@ */
/* MSVC makes every enum an int, and MinGW, which stands in for it, does not. */
#if defined(CUDESC_MSVC_TARGET) && !defined(_MSC_VER)
#define CUDESC_ENUMS_ARE_INT 1
#else
#define CUDESC_ENUMS_ARE_INT 0
#endif

/* Under __builtin_constant_p, clang folds them for every target. */
#define CUDESC_ASSERT(holds, what)                                                                 \
    _Static_assert(__builtin_constant_p(holds) ? (holds) : 0, what CUDESC_ADVICE)
#define CUDESC_ADVICE                                                                              \
    ", as it is for @TARGET@: generate again from these headers, with this --target"
#define CUDESC_QUOTE(...) #__VA_ARGS__
#define CUDESC_EXPANDS_TO(name, text) (__builtin_strcmp(CUDESC_QUOTE(name), text) == 0)
#define CUDESC_IS_SIGNED(T) ((T)-1 < (T)1)
#define CUDESC_MEMBER(T, member) (((T *)0)->member)

/* Plain == would take -1 for UINT_MAX. */
#define CUDESC_EQUAL(a, b)                                                                         \
    ((unsigned long long)(a) == (unsigned long long)(b) && ((a) > 0) == ((b) > 0))

#define CUDESC_HAS_TYPE(subject, ...)                                                              \
    CUDESC_ASSERT(__builtin_types_compatible_p(__typeof__(subject), __VA_ARGS__),                  \
                  "the type of " #subject " is not " #__VA_ARGS__)

#define CUDESC_ENUMERATOR(name, value)                                                             \
    CUDESC_ASSERT(CUDESC_ENUMS_ARE_INT ? (int)(name) == (int)(value) : CUDESC_EQUAL(name, value),  \
                  #name " is not " #value)

/* Compilers differ on the type of a nameless enum's member, so only a macro's is checked. */
#define CUDESC_INTEGER(name, value, size, is_signed)                                               \
    CUDESC_ASSERT(CUDESC_EQUAL(name, value), #name " is not " #value);                             \
    CUDESC_ASSERT(                                                                                 \
        CUDESC_EXPANDS_TO(name, #name) ||                                                          \
            (sizeof(name) == (size) && CUDESC_IS_SIGNED(__typeof__(name)) == (is_signed)),         \
        "the size or sign of " #name " is not the same")

#define CUDESC_POINTER(name, value)                                                                \
    CUDESC_ASSERT((unsigned long long)(name) == (value), #name " is not " #value)

#define CUDESC_REAL(name, value, size)                                                             \
    CUDESC_ASSERT((__builtin_isnan(value) ? __builtin_isnan(name) : (double)(name) == (value)) &&  \
                      sizeof(name) == (size),                                                      \
                  #name " is not " #value " in " #size " bytes")

#define CUDESC_STRING(name, value)                                                                 \
    CUDESC_ASSERT(sizeof(name) == sizeof(value) && __builtin_strcmp(name, value) == 0,             \
                  #name " is not " #value)

/* A name that no macro renames has its symbol from an asm label, which C cannot see. */
#define CUDESC_SYMBOL_OF(name, symbol)                                                             \
    CUDESC_ASSERT(CUDESC_EXPANDS_TO(name, #symbol) || CUDESC_EXPANDS_TO(name, #name),              \
                  "the symbol of " #name " is not " #symbol)

#define CUDESC_LAYOUT(T, size, align)                                                              \
    CUDESC_ASSERT(sizeof(T) == (size), "the size of " #T " is not " #size);                        \
    CUDESC_ASSERT(__alignof__(T) == (align), "the alignment of " #T " is not " #align)

#define CUDESC_SIGN(T, is_signed)                                                                  \
    CUDESC_ASSERT(CUDESC_ENUMS_ARE_INT || CUDESC_IS_SIGNED(T) == (is_signed),                      \
                  "the sign of " #T " is not the same")

#define CUDESC_OFFSET(T, member, offset)                                                           \
    CUDESC_ASSERT(__builtin_offsetof(T, member) == (offset),                                       \
                  "the offset of " #member " in " #T " is not " #offset)

#define CUDESC_FIELD(T, member, offset, size)                                                      \
    CUDESC_OFFSET(T, member, offset);                                                              \
    CUDESC_ASSERT(sizeof CUDESC_MEMBER(T, member) == (size),                                       \
                  "the size of " #member " in " #T " is not " #size)

#define CUDESC_FIELD_TYPE(T, member, ...)                                                          \
    CUDESC_ASSERT(__builtin_types_compatible_p(__typeof__(CUDESC_MEMBER(T, member)), __VA_ARGS__), \
                  "the type of " #member " in " #T " is not " #__VA_ARGS__)

#ifdef CUDESC_CHECK_BIT_FIELDS
#pragma GCC diagnostic ignored "-Woverflow"
#pragma GCC diagnostic ignored "-Wmissing-braces"

static int cudesc_wrong;

/* The record has one bit-field set to all ones, so exactly its bits must be set. */
__attribute__((unused)) static void
cudesc_check_bits(const void *cudesc_record, __SIZE_TYPE__ cudesc_size, __SIZE_TYPE__ cudesc_first,
                  __SIZE_TYPE__ cudesc_width, int cudesc_right, const char *cudesc_name) {
    const unsigned char *cudesc_bytes = cudesc_record;
    for (__SIZE_TYPE__ cudesc_bit = 0; cudesc_bit < cudesc_size * 8; cudesc_bit++) {
        cudesc_right &= (cudesc_bytes[cudesc_bit / 8] >> cudesc_bit % 8 & 1) ==
                        (cudesc_bit - cudesc_first < cudesc_width);
    }
    if (!cudesc_right) {
        __builtin_printf("the bits of %s are not where they are described\n", cudesc_name);
        cudesc_wrong = 1;
    }
}

#define CUDESC_BITS(T, member, first, width, is_signed)                                            \
    do {                                                                                           \
        static T cudesc_ones = {.member = -1};                                                     \
        cudesc_check_bits((const void *)&cudesc_ones, sizeof(T), first, width,                     \
                          (cudesc_ones.member < 1) == (is_signed), #member " in " #T);             \
    } while (0)

#define CUDESC_REQUIRE(holds, what)                                                                \
    cudesc_wrong |= !(holds) && __builtin_printf("%s\n", what CUDESC_ADVICE)

#define CUDESC_HOLDS(object, value)                                                                \
    CUDESC_REQUIRE((unsigned long long)(object) == (unsigned long long)(value),                    \
                   #object " is not " #value)

#define CUDESC_HOLDS_REAL(object, value)                                                           \
    CUDESC_REQUIRE(__builtin_isnan(value) ? __builtin_isnan(object) : (double)(object) == (value), \
                   #object " is not " #value)

#define CUDESC_HOLDS_STRING(object, value, size)                                                   \
    CUDESC_REQUIRE(__builtin_memcmp(object, value, size) == 0, #object " is not " #value)
#endif

/* @ASSERTIONS@ */
