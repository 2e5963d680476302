/* What the formatter's tests share. */
#pragma once

#include "cudesc.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#define OPTIONS(...) (&(cudesc_format_options){__VA_ARGS__})

static char text[1 << 16];

static inline const char *record_text(const char *name, const void *data,
                                      const cudesc_format_options *options) {
    size_t length =
        cudesc_format_record(text, sizeof text, cudesc_find_record(name), data, options);
    assert_int_equal(length, strlen(text));
    return text;
}

static inline const char *field_text(const char *record, const char *name, const void *data,
                                     const cudesc_format_options *options) {
    const cudesc_field *field = cudesc_find_field(cudesc_find_record(record), name);
    assert_non_null(field);
    cudesc_format_field(text, sizeof text, field, data, options);
    return text;
}

static inline void expect_enum(const char *name, int64_t value, const char *expected) {
    const cudesc_enum *enumeration = cudesc_find_enum(name);
    int64_t parsed = ~value;
    cudesc_format_enum(text, sizeof text, enumeration, value);
    assert_string_equal(text, expected);
    assert_true(cudesc_enum_parse(enumeration, text, &parsed));
    assert_int_equal(parsed, value);
}
