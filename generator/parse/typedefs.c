/* A typedef is a standard type, another name for an enum or record, or a declaration of its own. */
#include "parse/parser.h"

/* These are described as integers under their own names. The typedefs behind them (__uint32_t and
 * so on) differ between C libraries. */
static const char *const standard_integers[] = {
    "size_t",  "ssize_t", "ptrdiff_t", "intptr_t", "uintptr_t", "wchar_t", "int8_t",
    "uint8_t", "int16_t", "uint16_t",  "int32_t",  "uint32_t",  "int64_t", "uint64_t",
};

static const Type *standard_type(Parser *parser, CXCursor cursor, const char *name) {
    CXType type = clang.getCanonicalType(clang.getCursorType(cursor));
    Arena *arena = parser->model->arena;
    name = text_equal(name, "__builtin_va_list") ? "va_list" : name;
    /* What these hold differs between compilers. */
    if (text_equal(name, "va_list") || text_equal(name, "max_align_t")) {
        return type_leaf(arena, TYPE_BYTES, name, (uint64_t)clang.Type_getSizeOf(type),
                         (uint64_t)clang.Type_getAlignOf(type), false);
    }
    for (size_t i = 0; i < COUNT_OF(standard_integers); i++) {
        if (text_equal(name, standard_integers[i]) && type.kind >= CXType_Char_U &&
            type.kind <= CXType_Int128) {
            const Type *integer = parse_type(parser, type);
            return type_leaf(arena, TYPE_INT, name, integer->size, integer->align,
                             integer->is_signed);
        }
    }
    return NULL;
}

/* The alignment that an attribute on the typedef gives it, or zero. */
static uint64_t own_alignment(CXCursor cursor, const Type *type) {
    long long align =
        clang.Cursor_hasAttrs(cursor) ? clang.Type_getAlignOf(clang.getCursorType(cursor)) : 0;
    return align > 0 && (uint64_t)align != type_align(type) ? (uint64_t)align : 0;
}

/* In `typedef struct {...} name __attribute__((aligned(16)))`, the typedef is the record's only
 * name, so its alignment can be described as the record's own. False where that does not hold. */
static bool lend_alignment(Parser *parser, const Type *type, uint64_t align) {
    if (type->kind != TYPE_RECORD || type->decl->tag ||
        draft_of(parser, type->decl)->typedef_names.count || align < type->record->align ||
        type->record->size % align) {
        return false;
    }
    ((Record *)draft_of(parser, type->decl)->decl)->align = align;
    return true;
}

static const Type *add_name(Parser *parser, CXCursor cursor, const Decl *named, const char *name) {
    Draft *draft = draft_of(parser, named);
    Source *source = source_of(parser, cursor);
    if (!draft->typedef_names.count || (!named->doc && text_equal(source->api, named->api))) {
        describe(parser, draft->decl, cursor);
    }
    draft->decl->requested |= source->wanted;
    LIST_PUSH(&parser->scratch, &draft->typedef_names, name);
    return type_named(parser->model->arena, named, name);
}

const Type *parse_typedef(Parser *parser, CXCursor cursor) {
    const char *name = cursor_name(parser, cursor);
    const Type *standard = standard_type(parser, cursor, name);
    if (standard) {
        return standard;
    }
    const Type *type =
        parse_used_type(parser, clang.getTypedefDeclUnderlyingType(cursor), cursor, NULL, name);
    bool is_library_detail = starts_with(name, "__") && !source_of(parser, cursor)->api;
    uint64_t align = own_alignment(cursor, type);
    if ((is_library_detail && !align) || !is_usable_name(parser, cursor, name)) {
        return type;
    }
    map_put(&parser->scratch, &parser->typedefs, name, name);
    if (type_is_plain_tag(type) && (!align || lend_alignment(parser, type, align))) {
        return add_name(parser, cursor, type->decl, name);
    }

    Draft *draft = add_draft(parser, DECL_TYPEDEF, cursor);
    Typedef *alias = (Typedef *)draft->decl;
    alias->decl.name = name;
    alias->type = type;
    alias->align = align;
    alias->is_declared = true;
    draft->depth = checked_depth(parser, type, cursor);
    return type_named(parser->model->arena, &alias->decl, name);
}
