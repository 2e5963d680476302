/* Constants, as the compiler evaluates a variable's initialiser. */
#include "parse/parser.h"

Constant *add_constant(Parser *parser, const char *name, const Type *type) {
    /* A macro hides an earlier constant of its name. */
    Constant *constant = map_get(&parser->constants, name);
    if (!constant) {
        constant = (Constant *)model_add(parser->model, DECL_CONSTANT, name);
        map_put(&parser->scratch, &parser->constants, name, constant);
    }
    *constant = (Constant){.decl = constant->decl, .type = type};
    return constant;
}

static bool evaluate_string(Parser *parser, CXCursor literal, Constant *value) {
    value->value_kind = CONSTANT_STRING;
    value->type = parse_type(parser, clang.getCursorType(literal));
    value->string = string_value(parser, literal);
    return value->string != NULL;
}

static bool evaluate_probe(CXCursor variable, Constant *constant) {
    Datum value = {0};
    bool is_known = evaluate_number(variable, &value);
    constant->value_kind = value.kind == DATUM_FLOAT ? CONSTANT_FLOAT : CONSTANT_INTEGER;
    constant->integer = value.integer;
    constant->real = value.real;
    return is_known;
}

static enum CXChildVisitResult find_variable(CXCursor cursor, CXCursor parent, CXClientData data) {
    (void)parent;
    if (cursor.kind == CXCursor_DeclRefExpr &&
        clang.getCursorReferenced(cursor).kind == CXCursor_VarDecl) {
        *(ConstantOrigin *)data = ORIGIN_VARIABLE;
    }
    /* sizeof does not read its operand. */
    return cursor.kind == CXCursor_UnaryExpr ? CXChildVisit_Continue : CXChildVisit_Recurse;
}

/* A macro has its expression's type, except that C would make an enumerator an int. */
static CXType macro_type(CXCursor variable, CXCursor expression) {
    CXCursor named = clang.getCursorReferenced(expression);
    if (expression.kind == CXCursor_DeclRefExpr && named.kind == CXCursor_EnumConstantDecl &&
        !clang.Cursor_isAnonymous(clang.getCursorSemanticParent(named))) {
        return clang.getCursorType(clang.getCursorSemanticParent(named));
    }
    return clang.getCursorType(clang.Cursor_getVarDeclInitializer(variable));
}

static bool evaluate(Parser *parser, const char *name, CXCursor variable, CXCursor bits,
                     Constant *value) {
    CXCursor expression = bare_expression(clang.Cursor_getVarDeclInitializer(variable));
    if (expression.kind == CXCursor_StringLiteral) {
        return evaluate_string(parser, expression, value);
    }
    if (clang.Cursor_isNull(expression)) {
        return false;
    }
    value->type = parse_used_type(parser, macro_type(variable, expression), variable, NULL, name);
    const Type *type = type_resolve(value->type);
    if (type->kind == TYPE_POINTER) {
        return evaluate_probe(bits, value);
    }
    return type->kind != TYPE_BYTES && type->kind != TYPE_RECORD &&
           type_size(type) <= sizeof value->integer && evaluate_probe(variable, value);
}

Constant *parse_constant(Parser *parser, const char *name, CXCursor variable, CXCursor bits) {
    Constant value = {0};
    if (!evaluate(parser, name, variable, bits, &value)) {
        return NULL;
    }
    clang.visitChildren(variable, find_variable, &value.origin);
    Constant *constant = add_constant(parser, name, value.type);
    value.decl = constant->decl;
    *constant = value;
    return constant;
}
