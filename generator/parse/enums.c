/* Enums. The members of one that has no name are constants. */
#include "parse/parser.h"

typedef struct {
    Parser *parser;
    const Type *integer;
    Enum *enumeration; /* NULL if nameless */
} EnumReader;

static enum CXChildVisitResult read_enumerator(CXCursor cursor, CXCursor parent,
                                               CXClientData data) {
    (void)parent;
    EnumReader *reader = data;
    Parser *parser = reader->parser;
    if (cursor.kind != CXCursor_EnumConstantDecl) {
        return CXChildVisit_Continue;
    }
    const char *name = cursor_name(parser, cursor);
    if (!is_usable_name(parser, cursor, name)) {
        return CXChildVisit_Continue;
    }
    int64_t value = type_is_signed(reader->integer)
                        ? clang.getEnumConstantDeclValue(cursor)
                        : (int64_t)clang.getEnumConstantDeclUnsignedValue(cursor);
    if (!reader->enumeration) {
        CXType type = clang.getCursorType(cursor);
        Constant *constant = add_constant(
            parser, name, type.kind == CXType_Int ? parse_type(parser, type) : reader->integer);
        constant->decl.api = source_of(parser, cursor)->api;
        constant->integer = value;
        constant->origin = ORIGIN_ENUMERATOR;
        describe(parser, &constant->decl, cursor);
        return CXChildVisit_Continue;
    }
    Decl described = {.kind = DECL_CONSTANT};
    describe(parser, &described, cursor);
    Enumerator enumerator = {
        .name = name, .value = value, .doc = described.doc, .deprecated = described.deprecated};
    LIST_PUSH(parser->model->arena, &reader->enumeration->values, enumerator);
    return CXChildVisit_Continue;
}

const Type *parse_enum(Parser *parser, CXCursor cursor) {
    CXCursor definition = clang.getCursorDefinition(cursor);
    if (clang.Cursor_isNull(definition)) {
        warn_at(parser, cursor,
                "enum %s is never defined, and is described as void, or as int where it is passed",
                cursor_name(parser, cursor));
        return type_leaf(parser->model->arena, TYPE_VOID, "void", 0, 0, false);
    }
    CXType integer = clang.getCanonicalType(clang.getEnumDeclIntegerType(definition));
    EnumReader reader = {.parser = parser, .integer = parse_type(parser, integer)};
    if (reader.integer->size > sizeof(int64_t)) {
        warn_at(parser, definition, "enum %s is wider than 64 bits, and is described as an integer",
                cursor_name(parser, definition));
        return reader.integer;
    }
    if (!clang.Cursor_isAnonymous(definition)) {
        Draft *draft = add_draft(parser, DECL_ENUM, definition);
        draft->decl->tag = tag_of(parser, definition);
        hide_local_tag(parser, draft);
        reader.enumeration = (Enum *)draft->decl;
        reader.enumeration->size = reader.integer->size;
        reader.enumeration->is_signed = reader.integer->is_signed;
    }
    clang.visitChildren(definition, read_enumerator, &reader);
    return reader.enumeration ? tag_type(parser, &reader.enumeration->decl) : reader.integer;
}
