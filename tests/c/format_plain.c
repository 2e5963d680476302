/* The runtime on every shape of C type, with values that the compiler lays out. */
#include "../headers/enums.h"
#include "../headers/records.h"
#include "expect.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>

static void enums_print_and_parse_back(void **state) {
    (void)state;
    expect_enum("colour", COLOUR_AMBER, "COLOUR_YELLOW");
    expect_enum("colour_enum", 0, "colour(0)");
    expect_enum("colour", -1, "colour(-1)");
    expect_enum("no_tag", NO_TAG_LOW, "NO_TAG_LOW");
    expect_enum("high_bit", 0x80000000, "HIGH_BIT_SET");
    expect_enum("wide", -1, "WIDE_ALL");
    expect_enum("wide", -2, "wide(18446744073709551614)");
    expect_enum("wide_signed", INT64_MIN, "WIDE_LEAST");
    expect_enum("wide_signed", INT64_MIN + 1, "wide_signed(-9223372036854775807)");
    expect_enum("step", STEP_ONE | STEP_FOUR, "step(5)");
}

static void flags_print_and_parse_back(void **state) {
    (void)state;
    expect_enum("open_flags", 0, "OPEN_DEFAULT");
    expect_enum("open_flags", 0x13, "OPEN_READ|OPEN_WRITE|OPEN_APPEND");
    expect_enum("open_flags", 0x101, "OPEN_READ|0x100");
    expect_enum("open_flags", 0x100, "open_flags(256)");
    expect_enum("permission", 0, "permission(0)");
    expect_enum("permission", -1, "MAY_READ|MAY_WRITE|MAY_RUN|0xfffffffffffffff8");
}

static void what_a_failed_look_up_gives_is_safe_to_pass_on(void **state) {
    (void)state;
    point where = {1, 2};
    const cudesc_record *record = CUDESC_RECORD(point);
    const cudesc_release *release = cudesc_find_release(1);
    assert_null(release);
    assert_null(cudesc_find_enum_in(release, "colour"));
    assert_null(cudesc_find_record_in(release, "point"));
    assert_null(cudesc_find_function_in(release, "f"));
    assert_null(cudesc_find_symbol_in(release, "f"));
    assert_null(cudesc_find_callback_in(release, CUDESC_DOMAIN_DRIVER, 1));
    assert_null(cudesc_find_activity_in(release, 1));
    assert_null(cudesc_find_variable_in(release, "f"));
    assert_null(cudesc_find_variable(NULL));
    assert_null(cudesc_find_proc(NULL, 0, false));
    assert_null(cudesc_find_function(NULL));
    assert_null(cudesc_find_symbol(NULL));
    assert_int_equal(cudesc_read_integer(cudesc_find_field(record, "z"), &where), 0);
    assert_int_equal(cudesc_read_integer(cudesc_find_field(CUDESC_RECORD(bits), "set"), NULL), 0);
    assert_true(cudesc_enum_parse(CUDESC_ENUM(colour), "COLOUR_RED", NULL));
    assert_int_equal(cudesc_format_enum(NULL, 99, CUDESC_ENUM(colour), COLOUR_RED), 10);
    assert_int_equal(cudesc_format_record(NULL, 99, record, &where, NULL), strlen("{x=1, y=2}"));
}

static void bad_text_does_not_parse(void **state) {
    (void)state;
    static const char *const bad[] = {"",
                                      " ",
                                      "|",
                                      "MAY_READ|",
                                      "|MAY_READ",
                                      "MAY_READ||MAY_RUN",
                                      "MAY_READ MAY_RUN",
                                      "MAY_REA",
                                      "MAY_READS",
                                      "may_read",
                                      "STEP_ONE",
                                      "permission",
                                      "permission()",
                                      "permission(1",
                                      "permission(1))",
                                      "permission(+1)",
                                      "permission( 1)",
                                      "step(1)",
                                      "0x",
                                      "1.5",
                                      "--1",
                                      "9223372036854775808",
                                      "0x10000000000000000",
                                      NULL};
    const cudesc_enum *permission = cudesc_find_enum("permission");
    int64_t value = 99;
    errno = EPERM;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_false(cudesc_enum_parse(permission, bad[i], &value));
    }
    assert_false(cudesc_enum_parse(cudesc_find_enum("step"), "STEP_ONE|STEP_TWO", &value));
    assert_false(cudesc_enum_parse(cudesc_find_enum("wide"), "-1", &value));
    assert_false(cudesc_enum_parse(NULL, "1", &value));
    assert_int_equal(value, 99);
    assert_int_equal(errno, EPERM);
    assert_true(cudesc_enum_parse(permission, " MAY_RUN | 010 ", &value));
    assert_int_equal(value, MAY_RUN | 10);
}

static void scalars_print(void **state) {
    (void)state;
    struct scalars scalars = {'A', -3,  65535,     true, -9007199254740991, UINT64_MAX, -0.25,
                              7,   255, INT64_MIN, -1};
    assert_string_equal(record_text("scalars", &scalars, NULL),
                        "{letter=65, tiny=-3, small=65535, yes=true, wide=-9007199254740991, "
                        "widest=18446744073709551615, real=-0.25, size=7, byte=255, "
                        "exact=-9223372036854775808, watched=-1}");
    assert_string_equal(record_text("scalars", &scalars, OPTIONS(.json = true)),
                        "{\"letter\":65,\"tiny\":-3,\"small\":65535,\"yes\":true,"
                        "\"wide\":-9007199254740991,\"widest\":\"18446744073709551615\","
                        "\"real\":-0.25,\"size\":7,\"byte\":255,"
                        "\"exact\":\"-9223372036854775808\",\"watched\":-1}");
}

static const char *real_text(double real) {
    return field_text("scalars", "real", &(struct scalars){.real = real}, NULL);
}

static void reals_read_back_exactly(void **state) {
    (void)state;
    assert_string_equal(record_text("point", &(point){0.1F, -0.0F}, NULL), "{x=0.1, y=-0}");
    assert_string_equal(record_text("point", &(point){NAN, -INFINITY}, OPTIONS(.json = true)),
                        "{\"x\":\"nan\",\"y\":\"-inf\"}");
    assert_string_equal(real_text(DBL_MAX), "1.7976931348623157e+308");
    assert_string_equal(real_text(0.001), "0.001");
    uint64_t bits = 1;
    for (int i = 0; i < 20000; i++) {
        bits = bits * 6364136223846793005U + 1442695040888963407U;
        double real = ldexp((double)(bits >> (11 + i % 50)), i % 160 - 110);
        assert_true(strtod(real_text(real), NULL) == real);
        float single = (float)real;
        assert_true(strtof(field_text("point", "x", &(point){.x = single}, NULL), NULL) == single);
    }
}

static void bit_fields_and_packed_records_print_unaligned(void **state) {
    (void)state;
    struct bits bits = {5, -7, true, (UINT64_C(1) << 40) - 2, SHAPE_BOX, 9};
    assert_string_equal(
        record_text("bits", &bits, NULL),
        "{low=5, negative=-7, set=true, wide=1099511627774, kind=SHAPE_BOX, after=9}");
    struct tight tight = {1, 2, (UINT64_C(1) << 61) - 3, 100};
    char *odd = malloc(sizeof tight + 1);
    assert_non_null(odd);
    memcpy(odd + 1, &tight, sizeof tight);
    assert_string_equal(record_text("tight", odd + 1, NULL),
                        "{tag=1, value=2, straddling=2305843009213693949, rest=100}");
    free(odd);
}

static void nested_records_print(void **state) {
    (void)state;
    struct shape shape = {.as.dot = {1, 2}, .packed_colour = 0x030201, .margins = {{4, 5}, {6, 7}}};
    assert_string_equal(
        record_text("shape", &shape, OPTIONS(.max_elements = 1)),
        "{kind=SHAPE_DOT, as={dot={x=1, y=2}, box={low={x=1, y=2}, high={x=0, y=0}}}, "
        "packed_colour=197121, red=1, green=2, blue=3, "
        "margins=[{left=4, right=5}, ...], spare=NULL, visibility=0}");
    assert_string_equal(record_text("message", &(struct message){3}, NULL), "{length=3, words=[]}");
}

static void pointers_of_unknown_role_are_not_followed(void **state) {
    (void)state;
    struct node node = {.next = (struct node *)0x10};
    assert_string_equal(field_text("node", "next", &node, OPTIONS(.depth = 9)), "0x10");
}

static void keeps_the_contract_of_snprintf(void **state) {
    (void)state;
    const char whole[] = "{x=1.5, y=-2}";
    for (size_t cap = 0; cap < sizeof whole + 2; cap++) {
        char got[32] = "untouched, untouched";
        char expected[32] = "untouched, untouched";
        size_t length = cudesc_format_record(cap ? got : NULL, cap, cudesc_find_record("point"),
                                             &(point){1.5F, -2}, NULL);
        assert_int_equal(length, snprintf(expected, cap, "%s", whole));
        assert_memory_equal(got, expected, sizeof got);
    }
}

static void missing_things_are_null(void **state) {
    (void)state;
    assert_null(cudesc_find_enum("point"));
    assert_null(cudesc_find_record(NULL));
    assert_null(cudesc_find_callback(CUDESC_DOMAIN_DRIVER, 1));
    assert_null(cudesc_find_activity(1));
    assert_null(cudesc_enum_name(NULL, 0));
    assert_null(cudesc_value_type(cudesc_find_enum("colour"), COLOUR_RED));
    assert_string_equal(record_text("no such record", "", NULL), "NULL");
    assert_string_equal(record_text("point", NULL, OPTIONS(.json = true)), "null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enums_print_and_parse_back),
        cmocka_unit_test(flags_print_and_parse_back),
        cmocka_unit_test(what_a_failed_look_up_gives_is_safe_to_pass_on),
        cmocka_unit_test(bad_text_does_not_parse),
        cmocka_unit_test(scalars_print),
        cmocka_unit_test(reals_read_back_exactly),
        cmocka_unit_test(bit_fields_and_packed_records_print_unaligned),
        cmocka_unit_test(nested_records_print),
        cmocka_unit_test(pointers_of_unknown_role_are_not_followed),
        cmocka_unit_test(keeps_the_contract_of_snprintf),
        cmocka_unit_test(missing_things_are_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
