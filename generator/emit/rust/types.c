/* C types as Rust types. */
#include "emit/rust/crate.h"

#include <inttypes.h>

static const struct {
    const char *written, *module, *name;
} integers[] = {
    {"int", "ffi", "c_int"},
    {"unsigned int", "ffi", "c_uint"},
    {"size_t", "primitive", "usize"},
    {"char", "ffi", "c_char"},
    {"signed char", "ffi", "c_schar"},
    {"unsigned char", "ffi", "c_uchar"},
    {"short", "ffi", "c_short"},
    {"unsigned short", "ffi", "c_ushort"},
    {"long", "ffi", "c_long"},
    {"unsigned long", "ffi", "c_ulong"},
    {"long long", "ffi", "c_longlong"},
    {"unsigned long long", "ffi", "c_ulonglong"},
    {"uintptr_t", "primitive", "usize"},
    {"intptr_t", "primitive", "isize"},
    {"ptrdiff_t", "primitive", "isize"},
    {"ssize_t", "primitive", "isize"},
};

const char *rust_core_type(const Crate *crate, const char *module, const char *name) {
    bool is_taken = map_get(&crate->names.types, name);
    return is_taken ? arena_format(crate->arena, "::core::%s::%s", module, name) : name;
}

void rust_core_imports(const Crate *crate, Buffer *out) {
    /* In rustfmt's order. */
    static const char *const paths[] = {
        "ffi::c_char",   "ffi::c_int",   "ffi::c_long", "ffi::c_longlong",  "ffi::c_schar",
        "ffi::c_short",  "ffi::c_uchar", "ffi::c_uint", "ffi::c_ulong",     "ffi::c_ulonglong",
        "ffi::c_ushort", "ffi::c_void",  "ffi::CStr",   "mem::MaybeUninit",
    };
    const char *root = map_get(&crate->names.types, "core") ? "::core" : "core";
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (!map_get(&crate->names.types, strrchr(paths[i], ':') + 1)) {
            putf(out, "use %s::%s;\n", root, paths[i]);
        }
    }
}

static const Syntax *core_type(const Crate *crate, const char *module, const char *name) {
    return syntax_word(crate->arena, rust_core_type(crate, module, name));
}

const char *rust_primitive(Arena *arena, uint64_t size, bool is_signed) {
    return arena_format(arena, "%s%" PRIu64, is_signed ? "i" : "u", size * 8);
}

const char *rust_enum_integer(const Crate *crate, const Enum *enumeration) {
    if (enumeration->size == sizeof(int32_t)) {
        return rust_core_type(crate, "ffi", enumeration->is_signed ? "c_int" : "c_uint");
    }
    return rust_core_type(crate, "primitive",
                          rust_primitive(crate->arena, enumeration->size, enumeration->is_signed));
}

const char *rust_integer_literal(Arena *arena, int64_t value, bool is_signed) {
    return is_signed ? arena_format(arena, "%" PRId64, value)
                     : arena_format(arena, "%" PRIu64, (uint64_t)value);
}

static const Syntax *integer_type(const Crate *crate, const Type *type) {
    for (size_t i = 0; i < COUNT_OF(integers); i++) {
        if (text_equal(type->written, integers[i].written)) {
            return core_type(crate, integers[i].module, integers[i].name);
        }
    }
    return core_type(crate, "primitive", rust_primitive(crate->arena, type->size, type->is_signed));
}

const Syntax *rust_bytes(const Crate *crate, uint64_t size, uint64_t align) {
    const Syntax *unit = core_type(crate, "primitive", rust_primitive(crate->arena, align, false));
    return syntax_generic(crate->arena, rust_core_type(crate, "mem", "MaybeUninit"),
                          syntax_array(crate->arena, unit, size / align));
}

static const Syntax *named_type(const Crate *crate, const Decl *decl, Usage usage) {
    const Naming *naming = naming_of(&crate->names, decl);
    const char *name = naming->raw && !(usage & AS_ARGUMENT) ? naming->raw : naming->name;
    const Syntax *word = syntax_word(crate->arena, name);
    return usage & IN_CODE ? syntax_prefixed(crate->arena, "super::", word) : word;
}

const Syntax *rust_result(const Crate *crate, const Type *type, Usage usage) {
    return type_resolve(type)->kind == TYPE_VOID ? NULL : rust_type(crate, type, usage);
}

static const Syntax *function_type(const Crate *crate, const Type *type, Usage usage) {
    if (rust_call_obstacle(crate, type)) {
        return core_type(crate, "ffi", "c_void");
    }
    SyntaxList params = {0};
    for (size_t i = 0; i < type->params.count; i++) {
        const Syntax *param = rust_type(crate, type->params.items[i], usage);
        LIST_PUSH(crate->arena, &params, param);
    }
    if (type->is_variadic) {
        LIST_PUSH(crate->arena, &params, syntax_word(crate->arena, "..."));
    }
    return syntax_function(crate->arena, params, rust_result(crate, type->target, usage));
}

static const Syntax *pointer_type(const Crate *crate, const Type *target, Usage usage) {
    const Type *resolved = type_resolve(target);
    bool is_const = type_is_const(target);
    bool stays_argument = is_const && target->kind == TYPE_ENUM;
    const Syntax *inner = rust_type(crate, target, stays_argument ? usage : usage & IN_CODE);
    if (resolved->kind == TYPE_FUNCTION && !rust_call_obstacle(crate, resolved)) {
        return syntax_generic(crate->arena, rust_core_type(crate, "option", "Option"), inner);
    }
    is_const |= resolved->kind == TYPE_FUNCTION;
    return syntax_prefixed(crate->arena, is_const ? "*const " : "*mut ", inner);
}

const Syntax *rust_type(const Crate *crate, const Type *type, Usage usage) {
    if (is_exotic(type)) {
        return rust_bytes(crate, type->size, rust_align(type));
    }
    switch (type->kind) {
    case TYPE_VOID:
        return core_type(crate, "ffi", "c_void");
    case TYPE_BOOL:
        return core_type(crate, "primitive", "bool");
    case TYPE_INT:
        return integer_type(crate, type);
    case TYPE_FLOAT:
        return core_type(crate, "primitive", type->size == sizeof(float) ? "f32" : "f64");
    case TYPE_POINTER:
        return pointer_type(crate, type->target, usage);
    case TYPE_ARRAY:
        return syntax_array(crate->arena, rust_type(crate, type->target, usage & IN_CODE),
                            type->count > 0 ? (uint64_t)type->count : 0);
    case TYPE_FUNCTION:
        return function_type(crate, type, usage & IN_CODE);
    default:
        return named_type(crate, type->decl, usage);
    }
}
