/* Constants, as Rust expressions. */
#include "emit/rust/crate.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* The fewest digits that read back as the same number. */
static const char *float_literal(const Crate *crate, double value, bool is_single) {
    if (!isfinite(value)) {
        const char *name = isnan(value) ? "NAN" : value > 0 ? "INFINITY" : "NEG_INFINITY";
        return arena_format(crate->arena, "%s::%s",
                            rust_core_type(crate, "primitive", is_single ? "f32" : "f64"), name);
    }
    const char *text = NULL;
    for (int digits = is_single ? FLT_DIG : DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        text = arena_format(crate->arena, "%.*g", digits, value);
        if ((is_single ? strtof(text, NULL) : strtod(text, NULL)) == value) {
            break;
        }
    }
    return strpbrk(text, ".e") ? text : arena_format(crate->arena, "%s.0", text);
}

static const char *pointer_value(const Crate *crate, const Type *pointer, int64_t address) {
    const Type *target = type_resolve(pointer->target);
    if (target->kind == TYPE_FUNCTION && !rust_call_obstacle(crate, target)) {
        return arena_format(crate->arena, "%s::None", rust_core_type(crate, "option", "Option"));
    }
    return arena_format(crate->arena, "0x%" PRIx64 "_usize as _", (uint64_t)address);
}

/* The variant of a closed enum that the constant is; NULL if it is none. */
static const char *variant_of(const Crate *crate, const Constant *constant) {
    if (constant->type->kind != TYPE_ENUM) {
        return NULL;
    }
    const Enum *enumeration = constant->type->enumeration;
    const Naming *naming = naming_of(&crate->names, &enumeration->decl);
    for (size_t i = 0; naming->raw && i < enumeration->values.count; i++) {
        if (enumeration->values.items[i].value == constant->integer) {
            return arena_format(crate->arena, "%s::%s", naming->name, naming->enumerators[i]);
        }
    }
    return NULL;
}

static const char *number_value(const Crate *crate, const Constant *constant) {
    const Type *type = type_resolve(constant->type);
    const char *integer =
        rust_integer_literal(crate->arena, constant->integer, type_is_signed(type));
    switch (type->kind) {
    case TYPE_BOOL:
        return constant->integer ? "true" : "false";
    case TYPE_FLOAT:
        return float_literal(crate, constant->real, type->size == sizeof(float));
    case TYPE_POINTER:
        return pointer_value(crate, type, constant->integer);
    case TYPE_ENUM:
        return arena_format(crate->arena, "%s(%s)", rust_type(crate, type, IN_DECLARATIONS)->line,
                            integer);
    default:
        return integer;
    }
}

void rust_constants(const Crate *crate, Printer *printer) {
    Arena *arena = crate->arena;
    const Syntax *string =
        syntax_prefixed(arena, "&", syntax_word(arena, rust_core_type(crate, "ffi", "CStr")));
    for (size_t i = 0; i < crate->model->constants.count; i++) {
        const Constant *constant = crate->model->constants.items[i];
        if (rust_constant_obstacle(crate, constant)) {
            continue;
        }
        const char *name = naming_of(&crate->names, &constant->decl)->name;
        const char *variant = variant_of(crate, constant);
        rust_start_item(printer, constant->decl.doc, constant->decl.deprecated);
        if (constant->value_kind == CONSTANT_STRING) {
            print_constant(printer, name, string,
                           arena_format(arena, "c%s", rust_quoted(arena, constant->string)));
        } else if (variant) {
            print_constant(printer, name, rust_type(crate, constant->type, AS_ARGUMENT), variant);
        } else {
            print_constant(printer, name, rust_type(crate, constant->type, IN_DECLARATIONS),
                           number_value(crate, constant));
        }
    }
}
