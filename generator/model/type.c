#include "model/model.h"

static const Type *spelled(Arena *arena, Type type) {
    Type *copy = NEW(arena, Type);
    *copy = type;
    if (type.written && !type.is_const && !type.is_volatile) {
        copy->spelling = type.written;
    } else {
        Buffer spelling = {0};
        type_declare(&spelling, copy, "");
        copy->spelling = buffer_finish(&spelling, arena);
    }
    return copy;
}

const Type *type_leaf(Arena *arena, TypeKind kind, const char *written, uint64_t size,
                      uint64_t align, bool is_signed) {
    Type type = {
        .kind = kind, .written = written, .size = size, .align = align, .is_signed = is_signed};
    return spelled(arena, type);
}

const Type *type_named(Arena *arena, const Decl *decl, const char *written) {
    TypeKind kind = decl->kind == DECL_RECORD    ? TYPE_RECORD
                    : decl->kind == DECL_TYPEDEF ? TYPE_TYPEDEF
                                                 : TYPE_ENUM;
    return spelled(arena, (Type){.kind = kind, .written = written, .decl = decl});
}

const Type *type_pointer(Arena *arena, const Type *target) {
    return spelled(arena, (Type){.kind = TYPE_POINTER, .target = target});
}

const Type *type_array(Arena *arena, const Type *element, int64_t count) {
    return spelled(arena, (Type){.kind = TYPE_ARRAY, .target = element, .count = count});
}

const Type *type_function(Arena *arena, const Type *result, TypeList params, bool is_variadic) {
    Type type = {
        .kind = TYPE_FUNCTION, .target = result, .params = params, .is_variadic = is_variadic};
    return spelled(arena, type);
}

const Type *type_qualified(Arena *arena, const Type *type, bool is_const, bool is_volatile) {
    if ((!is_const && !is_volatile) || type->kind == TYPE_FUNCTION) {
        return type;
    }
    if (type->kind == TYPE_ARRAY) {
        const Type *element = type_qualified(arena, type->target, is_const, is_volatile);
        return type_array(arena, element, type->count);
    }
    Type qualified = *type;
    qualified.is_const |= is_const;
    qualified.is_volatile |= is_volatile;
    return spelled(arena, qualified);
}

const Type *type_as_parameter(Arena *arena, const Type *type) {
    const Type *resolved = type_resolve(type);
    if (resolved->kind == TYPE_ARRAY) {
        bool is_const = type_is_const(type) && !type_is_const(resolved);
        return type_pointer(arena, type_qualified(arena, resolved->target, is_const, false));
    }
    return resolved->kind == TYPE_FUNCTION ? type_pointer(arena, type) : type;
}

bool type_is_plain_tag(const Type *type) {
    return (type->kind == TYPE_ENUM || type->kind == TYPE_RECORD) && !type->is_const &&
           !type->is_volatile;
}

const Type *type_resolve(const Type *type) {
    while (type->kind == TYPE_TYPEDEF) {
        type = type->alias->type;
    }
    return type;
}

const Type *type_element(const Type *type) {
    type = type_resolve(type);
    return type->kind == TYPE_ARRAY ? type_element(type->target) : type;
}

bool type_is_const(const Type *type) {
    while (!type->is_const && (type->kind == TYPE_TYPEDEF || type->kind == TYPE_ARRAY)) {
        type = type->kind == TYPE_ARRAY ? type->target : type->alias->type;
    }
    return type->is_const;
}

bool type_is_unsized_array(const Type *type) {
    type = type_resolve(type);
    return type->kind == TYPE_ARRAY && type->count == ARRAY_UNSIZED;
}

bool type_is_complete(const Type *type) {
    type = type_resolve(type);
    return type->kind != TYPE_VOID && type->kind != TYPE_FUNCTION && !type_is_unsized_array(type) &&
           !(type->kind == TYPE_RECORD && type->record->is_opaque);
}

uint64_t type_size(const Type *type) {
    type = type_resolve(type);
    switch (type->kind) {
    case TYPE_POINTER:
        return POINTER_SIZE;
    case TYPE_ARRAY:
        return type->count > 0 ? (uint64_t)type->count * type_size(type->target) : 0;
    case TYPE_ENUM:
        return type->enumeration->size;
    case TYPE_RECORD:
        return type->record->size;
    default:
        return type->size;
    }
}

uint64_t type_align(const Type *type) {
    switch (type->kind) {
    case TYPE_POINTER:
        return POINTER_SIZE;
    case TYPE_ARRAY:
        return type_align(type->target);
    case TYPE_ENUM:
        return type->enumeration->size;
    case TYPE_RECORD:
        return type->record->align;
    case TYPE_TYPEDEF:
        return type->alias->align ? type->alias->align : type_align(type->alias->type);
    default:
        return type->align;
    }
}

bool type_is_signed(const Type *type) {
    type = type_resolve(type);
    return type->kind == TYPE_ENUM ? type->enumeration->is_signed : type->is_signed;
}
