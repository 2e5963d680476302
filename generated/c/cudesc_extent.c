/* Finds the host memory that a pointer stands for. Written by cudesc: do not edit.
 *
 * Unlike the formatter, this runs on the caller's side of a call, and so trusts its pointers. */
#include "cudesc_internal.h"

/* The keys of a launch's `extra` list: CU_LAUNCH_PARAM_END, _BUFFER_POINTER and _BUFFER_SIZE. */
enum { EXTRA_END, EXTRA_BUFFER, EXTRA_SIZE };

/* The record that holds a field, and which element of an array among its fields is meant. */
typedef struct {
    Bytes record;
    size_t index;
} Scope;

static const cudesc_formulas no_formulas = {.extent = NULL};

static Bytes pointer_in(const cudesc_field *field, Bytes record) {
    return (Bytes)(uintptr_t)cudesc_read_integer(field, record);
}

static Bytes slot_at(Bytes slots, size_t index) {
    Bytes slot;
    memcpy((void *)&slot, slots + index * sizeof slot, sizeof slot);
    return slot;
}

static bool read_field(const void *context, const cudesc_field *field, uint64_t *value) {
    const Scope *scope = context;
    const cudesc_type *type = field->type;
    if (type->kind == CUDESC_KIND_ARRAY) {
        *value = load_integer(type->target,
                              scope->record + field->offset + scope->index * type->target->size);
        return true;
    }
    *value = (uint64_t)cudesc_read_integer(field, scope->record);
    if (points_to_integers(field)) {
        if (*value == 0) {
            return false;
        }
        type = type->target;
        *value = load_integer(type, (Bytes)(uintptr_t)*value + scope->index * type->size);
    }
    return type->enumeration || !type->is_signed || (int64_t)*value >= 0;
}

bool cudesc_evaluate(const cudesc_term *formula, const void *data, uint64_t *value) {
    return data && cudesc_compute(formula, read_field, &(Scope){data, 0}, value);
}

/* Leaves `value` as it is if there is no formula. */
static bool evaluate_if_any(const cudesc_term *formula, const Scope *scope, uint64_t *value) {
    return !formula || cudesc_compute(formula, read_field, scope, value);
}

static const cudesc_formulas *formulas_of(const cudesc_field *field) {
    return field->meaning->formulas ? field->meaning->formulas : &no_formulas;
}

/* Adds a * b to `sum`; false if that is too large. */
static bool add_product(uint64_t *sum, uint64_t a, uint64_t b) {
    bool fits = a == 0 || b <= (SIZE_MAX - *sum) / a;
    *sum += a * b;
    return fits;
}

static cudesc_memory one_run(uint64_t count, size_t unit, cudesc_extent *extent) {
    uint64_t size = 0;
    if (!add_product(&size, count, unit)) {
        return CUDESC_MEMORY_UNKNOWN;
    }
    *extent = (cudesc_extent){.size = size, .width = size, .rows = 1, .layers = 1};
    return CUDESC_MEMORY_HOST;
}

static size_t unit_of(const cudesc_type *type) {
    return type && type->size ? type->size : 1;
}

static cudesc_memory measure_pitched(const cudesc_field *field, const Scope *scope, size_t unit,
                                     cudesc_extent *extent) {
    const cudesc_formulas *formulas = formulas_of(field);
    cudesc_extent found = {.rows = 1, .layers = 1};
    uint64_t count = 0;
    bool ok = cudesc_compute(formulas->extent, read_field, scope, &count) &&
              add_product(&found.width, count, unit) &&
              evaluate_if_any(formulas->start, scope, &found.start) &&
              evaluate_if_any(formulas->rows, scope, &found.rows) &&
              evaluate_if_any(formulas->pitch, scope, &found.pitch) &&
              evaluate_if_any(formulas->layers, scope, &found.layers) &&
              evaluate_if_any(formulas->layer_pitch, scope, &found.layer_pitch);
    if (ok && found.width && found.rows && found.layers) {
        ok = add_product(&found.size, 1, found.start) && add_product(&found.size, 1, found.width) &&
             add_product(&found.size, found.rows - 1, found.pitch) &&
             add_product(&found.size, found.layers - 1, found.layer_pitch);
    }
    if (ok) {
        *extent = found;
    }
    return ok ? CUDESC_MEMORY_HOST : CUDESC_MEMORY_UNKNOWN;
}

static bool has_count(const cudesc_meaning *meaning) {
    return meaning->count || meaning->length;
}

static cudesc_memory measure_counted(const cudesc_field *field, Bytes record, size_t unit,
                                     cudesc_extent *extent) {
    const cudesc_meaning *meaning = field->meaning;
    uint64_t count = meaning->length;
    bool is_known =
        meaning->count ? read_field(&(Scope){record, 0}, meaning->count, &count) : count;
    return is_known ? one_run(count, unit, extent) : CUDESC_MEMORY_UNKNOWN;
}

static cudesc_memory measure_text(Bytes text, cudesc_extent *extent) {
    return one_run(strlen((const char *)text) + 1, 1, extent);
}

static cudesc_memory measure_image(Bytes image, cudesc_extent *extent) {
    size_t size = cudesc_image_size(image);
    return size ? one_run(size, 1, extent) : CUDESC_MEMORY_UNKNOWN;
}

/* The place among the selector's values of the attribute or option that `scope` means. */
static bool find_choice(const cudesc_meaning *meaning, const Scope *scope, size_t *place) {
    uint64_t value = 0;
    if (!meaning->choices || !read_field(scope, meaning->selector, &value)) {
        return false;
    }
    const cudesc_enum *keys = keys_of(meaning->selector);
    const cudesc_enumerator *key = cudesc_find_enumerator(keys, (int64_t)value);
    *place = key ? (size_t)(key - keys->values) : 0;
    return key && meaning->choices[*place];
}

static cudesc_memory measure_attribute(const cudesc_field *field, const Scope *scope,
                                       const cudesc_type *declared, cudesc_extent *extent) {
    size_t place = 0;
    const cudesc_type *type =
        find_choice(field->meaning, scope, &place) ? field->meaning->choices[place] : declared;
    if (type->kind == CUDESC_KIND_ARRAY && type->size == 0) {
        return measure_pitched(field, scope, type->target->size, extent);
    }
    return type->size ? one_run(1, type->size, extent) : CUDESC_MEMORY_UNKNOWN;
}

/* An `extra` list is pairs of a key and a pointer. Gives the place of this key, or of the end. */
static size_t find_extra(Bytes extra, uintptr_t key) {
    size_t place = 0;
    while (slot_at(extra, place) && (uintptr_t)slot_at(extra, place) != key) {
        place += 2;
    }
    return place;
}

/* For the roles that the formatter never reads. */
static cudesc_memory measure_content(const cudesc_field *field, const Scope *scope, Bytes pointer,
                                     const cudesc_type *target, cudesc_extent *extent) {
    switch (field->meaning->content) {
    case CUDESC_CONTENT_HANDLE:
    case CUDESC_CONTENT_CALLBACK:
    case CUDESC_CONTENT_USER_DATA:
    case CUDESC_CONTENT_ADDRESS:
        return CUDESC_MEMORY_NONE;
    case CUDESC_CONTENT_MEMORY:
        return measure_pitched(field, scope, unit_of(target), extent);
    case CUDESC_CONTENT_UNIFIED:
        measure_pitched(field, scope, unit_of(target), extent);
        return CUDESC_MEMORY_EITHER;
    case CUDESC_CONTENT_SCALAR:
        return CUDESC_MEMORY_EITHER;
    case CUDESC_CONTENT_IMAGE:
        return measure_image(pointer, extent);
    case CUDESC_CONTENT_LAUNCH_EXTRA:
        return one_run(find_extra(pointer, EXTRA_END) + 1, sizeof pointer, extent);
    default:
        return field->meaning->role == CUDESC_ROLE_DEVICE ||
                       field->meaning->element == CUDESC_ROLE_DEVICE
                   ? CUDESC_MEMORY_NONE
                   : CUDESC_MEMORY_UNKNOWN;
    }
}

static cudesc_memory measure_role(const cudesc_field *field, const Scope *scope, Bytes pointer,
                                  cudesc_extent *extent) {
    const cudesc_meaning *meaning = field->meaning;
    const cudesc_type *target = field->type->target;
    switch (meaning->role) {
    case CUDESC_ROLE_OBJECT:
        return one_run(1, target->size, extent);
    case CUDESC_ROLE_STRING:
        if (has_count(meaning) || meaning->direction == CUDESC_DIRECTION_OUT) {
            return measure_counted(field, scope->record, 1, extent);
        }
        return measure_text(pointer, extent);
    case CUDESC_ROLE_ARRAY:
        return measure_counted(field, scope->record, unit_of(target), extent);
    case CUDESC_ROLE_ATTRIBUTE:
        return has_count(meaning) ? measure_counted(field, scope->record, 1, extent)
                                  : measure_attribute(field, scope, target, extent);
    default:
        return meaning->is_reserved ? CUDESC_MEMORY_NONE
                                    : measure_content(field, scope, pointer, target, extent);
    }
}

/* A device address may be an integer. */
static bool is_address(const cudesc_field *field) {
    return field->type->kind == CUDESC_KIND_POINTER || field->meaning->role == CUDESC_ROLE_DEVICE;
}

cudesc_memory cudesc_measure(const cudesc_field *field, const void *data, cudesc_extent *extent) {
    *extent = (cudesc_extent){.size = 0};
    Bytes pointer = field && data && is_address(field) ? pointer_in(field, data) : NULL;
    Scope scope = {data, 0};
    uint64_t is_used = 1;
    if (pointer && !evaluate_if_any(formulas_of(field)->used_if, &scope, &is_used)) {
        return CUDESC_MEMORY_UNKNOWN;
    }
    return pointer && is_used ? measure_role(field, &scope, pointer, extent) : CUDESC_MEMORY_NONE;
}

/* The pointers inside that memory */

static cudesc_memory measure_extra(Bytes extra, size_t index, cudesc_extent *extent) {
    if (index % 2 == 0) {
        return CUDESC_MEMORY_NONE;
    }
    uintptr_t key = (uintptr_t)slot_at(extra, index - 1);
    if (key == EXTRA_SIZE) {
        return one_run(1, sizeof(size_t), extent);
    }
    size_t place = find_extra(extra, EXTRA_SIZE);
    if (key != EXTRA_BUFFER || !slot_at(extra, place) || !slot_at(extra, place + 1)) {
        return CUDESC_MEMORY_UNKNOWN;
    }
    return one_run((uintptr_t)slot_at(slot_at(extra, place + 1), 0), 1, extent);
}

/* The value of the option at `wanted` among the selector's values, if the call has that option. */
static bool read_option(const cudesc_field *field, Bytes record, size_t wanted, uint64_t *value) {
    cudesc_extent slots;
    cudesc_measure(field, record, &slots);
    for (size_t i = 0; i < slots.size / sizeof(void *); i++) {
        size_t place = 0;
        if (find_choice(field->meaning, &(Scope){record, i}, &place) && place == wanted &&
            is_integer(field->meaning->choices[place])) {
            Bytes slot = pointer_in(field, record) + i * sizeof(void *);
            *value = load_integer(field->meaning->choices[place], slot);
            return true;
        }
    }
    return false;
}

static cudesc_memory measure_option(const cudesc_field *field, const Scope *scope,
                                    cudesc_extent *extent) {
    size_t place = 0;
    if (!find_choice(field->meaning, scope, &place)) {
        return CUDESC_MEMORY_UNKNOWN;
    }
    const cudesc_type *type = field->meaning->choices[place];
    if (type->kind != CUDESC_KIND_POINTER) {
        return CUDESC_MEMORY_NONE;
    }
    size_t counter = field->meaning->option_counts[place];
    uint64_t count = 1;
    bool is_known = counter ? read_option(field, scope->record, counter - 1, &count)
                            : type->target->kind == CUDESC_KIND_RECORD;
    return is_known ? one_run(count, type->target->size, extent) : CUDESC_MEMORY_UNKNOWN;
}

static cudesc_memory measure_inner(const cudesc_field *field, const Scope *scope, Bytes pointer,
                                   cudesc_extent *extent) {
    const cudesc_type *target = field->type->target->target;
    switch (field->meaning->element) {
    case CUDESC_ROLE_OBJECT:
        return one_run(1, target->size, extent);
    case CUDESC_ROLE_STRING:
        return measure_text(pointer, extent);
    case CUDESC_ROLE_ARRAY:
        return measure_counted(field, scope->record, unit_of(target), extent);
    case CUDESC_ROLE_ATTRIBUTE:
        return measure_attribute(field, scope, target, extent);
    case CUDESC_ROLE_OPTION:
        return measure_option(field, scope, extent);
    default:
        return measure_content(field, scope, pointer, target, extent);
    }
}

cudesc_memory cudesc_measure_element(const cudesc_field *field, const void *data, size_t index,
                                     cudesc_extent *extent) {
    cudesc_extent outer;
    *extent = (cudesc_extent){.size = 0};
    if (cudesc_measure(field, data, &outer) != CUDESC_MEMORY_HOST ||
        index >= outer.size / sizeof(void *)) {
        return CUDESC_MEMORY_NONE;
    }
    const cudesc_meaning *meaning = field->meaning;
    Bytes slots = pointer_in(field, data);
    Bytes pointer = slot_at(slots, index);
    if (!pointer) {
        return CUDESC_MEMORY_NONE;
    }
    if (meaning->element && field->type->target->size == sizeof pointer) {
        return measure_inner(field, &(Scope){data, index}, pointer, extent);
    }
    if (meaning->content == CUDESC_CONTENT_LAUNCH_EXTRA) {
        return measure_extra(slots, index, extent);
    }
    bool is_wrapped = meaning->content == CUDESC_CONTENT_IMAGE && cudesc_is_fatbin_wrapper(slots);
    return is_wrapped && index == 1 ? measure_image(pointer, extent) : CUDESC_MEMORY_NONE;
}
