/* Constants, as the compiler evaluates a variable's initialiser. */
#include "parse/parser.h"

#include <ctype.h>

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

static enum CXChildVisitResult unwrap(CXCursor cursor, CXCursor parent, CXClientData data) {
    (void)parent;
    *(CXCursor *)data = cursor;
    return CXChildVisit_Break;
}

CXCursor bare_initializer(CXCursor variable) {
    CXCursor expression = clang_Cursor_getVarDeclInitializer(variable);
    while (expression.kind == CXCursor_ParenExpr || expression.kind == CXCursor_UnexposedExpr) {
        CXCursor inner = clang_getNullCursor();
        clang_visitChildren(expression, unwrap, &inner);
        /* An implicit conversion covers the same text as its operand; offsetof does not. */
        if (expression.kind == CXCursor_UnexposedExpr &&
            !clang_equalRanges(clang_getCursorExtent(inner), clang_getCursorExtent(expression))) {
            break;
        }
        expression = inner;
    }
    return expression;
}

/* Undoes the escapes in a literal as libclang prints it. NULL if it is wide or holds a zero. */
static const char *string_value(Arena *arena, const char *literal) {
    static const char escapes[] = "a\ab\bf\fn\nr\rt\tv\v";
    literal += starts_with(literal, "u8") ? 2 : 0;
    if (*literal != '"') {
        return NULL;
    }
    char *value = arena_alloc(arena, strlen(literal));
    char *end = value;
    for (const char *at = literal + 1; *at != '"'; end++) {
        if (*at != '\\') {
            *end = *at++;
        } else if (isdigit((unsigned char)at[1])) {
            *end = (char)((at[1] - '0') << 6 | (at[2] - '0') << 3 | (at[3] - '0'));
            at += 4;
        } else {
            const char *escape = strchr(escapes, at[1]);
            *end = (escape ? escape : at)[1];
            at += 2;
        }
    }
    return value + strlen(value) == end && is_utf8(value, strlen(value)) ? value : NULL;
}

static bool evaluate_string(Parser *parser, CXCursor literal, Constant *value) {
    Arena *arena = parser->model->arena;
    value->value_kind = CONSTANT_STRING;
    value->type = parse_type(parser, clang_getCursorType(literal));
    value->string = string_value(arena, cursor_name(parser, literal));
    return value->string != NULL;
}

static bool evaluate_number(CXCursor variable, Constant *value) {
    CXEvalResult result = clang_Cursor_Evaluate(variable);
    if (!result) {
        return false;
    }
    CXEvalResultKind kind = clang_EvalResult_getKind(result);
    if (kind == CXEval_Float) {
        value->value_kind = CONSTANT_FLOAT;
        value->real = clang_EvalResult_getAsDouble(result);
    } else if (kind == CXEval_Int) {
        value->integer = clang_EvalResult_isUnsignedInt(result)
                             ? (int64_t)clang_EvalResult_getAsUnsigned(result)
                             : clang_EvalResult_getAsLongLong(result);
    }
    clang_EvalResult_dispose(result);
    return kind == CXEval_Float || kind == CXEval_Int;
}

/* A macro has its expression's type, except that C would make an enumerator an int. */
static CXType macro_type(CXCursor variable, CXCursor expression) {
    CXCursor named = clang_getCursorReferenced(expression);
    if (expression.kind == CXCursor_DeclRefExpr && named.kind == CXCursor_EnumConstantDecl &&
        !clang_Cursor_isAnonymous(clang_getCursorSemanticParent(named))) {
        return clang_getCursorType(clang_getCursorSemanticParent(named));
    }
    return clang_getCursorType(clang_Cursor_getVarDeclInitializer(variable));
}

static bool evaluate(Parser *parser, const char *name, CXCursor variable, CXCursor bits,
                     Constant *value) {
    CXCursor expression = bare_initializer(variable);
    if (expression.kind == CXCursor_StringLiteral) {
        return evaluate_string(parser, expression, value);
    }
    if (clang_Cursor_isNull(expression)) {
        return false;
    }
    value->type = parse_used_type(parser, macro_type(variable, expression), variable, NULL, name);
    const Type *type = type_resolve(value->type);
    if (type->kind == TYPE_POINTER) {
        return evaluate_number(bits, value);
    }
    return type->kind != TYPE_BYTES && type_size(type) <= sizeof value->integer &&
           evaluate_number(variable, value);
}

Constant *parse_constant(Parser *parser, const char *name, CXCursor variable, CXCursor bits) {
    Constant value = {0};
    if (!evaluate(parser, name, variable, bits, &value)) {
        return NULL;
    }
    Constant *constant = add_constant(parser, name, value.type);
    value.decl = constant->decl;
    *constant = value;
    return constant;
}
