/* Small questions about descriptors, which several probes ask. */
#pragma once

#include "checklist.h"
#include "cudesc.h"

/* Whether two names say the same thing in the driver's, the runtime's or a field's manner:
 * "MAXIMUM_TEXTURE1D_WIDTH", "MaxTexture1DWidth" and "maxTexture1D" all do. */
bool same_meaning(const char *a, const char *b);

/* `name` without `prefix`, if it has it. */
const char *without_prefix(const char *name, const char *prefix);

/* Whether this is a real value under its preferred name: not an alias or a sentinel. */
bool is_current(const cudesc_enumerator *enumerator);

/* Whether a value has a name other than a sentinel's. */
bool is_declared(const cudesc_enum *enumeration, int64_t value);

/* The greatest declared value up to `limit`, or zero. */
int64_t last_declared(const cudesc_enum *enumeration, int64_t limit);

/* Where a value's last member ends: its size, less any padding at the end. */
size_t data_end(const cudesc_type *type);

/* Compares two values, but not their padding, where CUDA leaves stray bytes. */
bool same_value(const cudesc_type *type, const void *a, const void *b);

int64_t read_integer(const cudesc_type *type, const void *data);

/* False, with a mismatch in the item, if the field does not lie within `size` bytes. */
bool field_fits(Item *item, const cudesc_field *field, size_t size);

/* A value as text. Two buffers take turns, so one message can hold two results. */
const char *value_text(const cudesc_type *type, const void *data);

/* Copies from an address that a wrong descriptor may have produced; false if it is not mapped. */
bool copy_safely(void *to, const void *from, size_t size);
