/* Functions: their symbols, and the names that macros and inline wrappers give them. */
#include "parse/parser.h"

static enum CXChildVisitResult find_asm_label(CXCursor cursor, CXCursor parent, CXClientData data) {
    (void)parent;
    if (cursor.kind == CXCursor_AsmLabelAttr) {
        *(CXCursor *)data = cursor;
    }
    return CXChildVisit_Continue;
}

static const char *symbol_of(Parser *parser, CXCursor cursor, const char *name) {
    CXCursor label = clang_getNullCursor();
    if (clang_Cursor_hasAttrs(cursor)) {
        clang_visitChildren(cursor, find_asm_label, &label);
    }
    return clang_Cursor_isNull(label) ? name : cursor_name(parser, label);
}

static enum CXChildVisitResult find_callee(CXCursor cursor, CXCursor parent, CXClientData data) {
    (void)parent;
    if (cursor.kind == CXCursor_CallExpr) {
        *(CXCursor *)data = clang_getCursorReferenced(cursor);
        return CXChildVisit_Break;
    }
    return CXChildVisit_Recurse;
}

/* nvJitLinkCreate is an inline call of __nvJitLinkCreate_13_0: a rename by other means. */
static void read_inline(Parser *parser, CXCursor cursor, const char *name) {
    CXCursor callee = clang_getNullCursor();
    clang_visitChildren(cursor, find_callee, &callee);
    if (callee.kind == CXCursor_FunctionDecl &&
        starts_with(cursor_name(parser, callee), arena_format(&parser->scratch, "__%s_", name)) &&
        clang_Cursor_getNumArguments(cursor) == clang_Cursor_getNumArguments(callee)) {
        add_function_name(parser, callee, name);
        Function *wrapped = map_get(&parser->functions, cursor_name(parser, callee));
        if (wrapped) {
            describe(parser, &wrapped->decl, cursor);
        }
    } else if (text_equal(source_of(parser, cursor)->api, USER_API)) {
        warn_at(parser, cursor,
                "the function %s is left out: it is static or inline, with no symbol", name);
    }
}

static void read_parameters(Parser *parser, Function *function, CXCursor cursor, const Type *type) {
    Arena *arena = parser->model->arena;
    for (size_t i = 0; i < type->params.count; i++) {
        CXCursor argument = clang_Cursor_getArgument(cursor, (unsigned)i);
        Member param = {.name = cursor_name(parser, argument), .type = type->params.items[i]};
        param.unnamed = !is_identifier(param.name);
        CXType written = clang_getArgType(clang_getCursorType(cursor), (unsigned)i);
        if (written.kind == CXType_ConstantArray && clang_getArraySize(written) > 0) {
            param.meaning.role = ROLE_ARRAY;
            param.meaning.length = (uint64_t)clang_getArraySize(written);
        }
        LIST_PUSH(arena, &function->params, param);
    }
    members_name_unnamed(arena, &function->params, "arg");
}

static Function *add_function(Parser *parser, CXCursor cursor, const char *name) {
    CXType clang_type = clang_getCursorType(cursor);
    const Type *type = type_resolve(parse_used_type(parser, clang_type, cursor, NULL, name));
    checked_depth(parser, type, cursor);
    /* The toolkit's headers are C++ too, where () does mean (void). */
    if (clang_getCanonicalType(clang_type).kind == CXType_FunctionNoProto &&
        text_equal(source_of(parser, cursor)->api, USER_API)) {
        warn_at(parser, cursor, "%s() has no prototype, and is described as taking nothing", name);
    }
    Function *function = (Function *)model_add(parser->model, DECL_FUNCTION, name);
    function->decl.api = source_of(parser, cursor)->api;
    function->symbol = name;
    function->returns = type->target;
    function->is_variadic = type->is_variadic;
    read_parameters(parser, function, cursor, type);
    map_put(&parser->scratch, &parser->functions, name, function);
    return function;
}

static bool has_no_symbol(CXCursor cursor) {
    enum CX_StorageClass storage = clang_Cursor_getStorageClass(cursor);
    return clang_getCursorLinkage(cursor) != CXLinkage_External ||
           (clang_Cursor_isFunctionInlined(cursor) && storage != CX_SC_Extern);
}

void parse_function(Parser *parser, CXCursor cursor) {
    const char *name = cursor_name(parser, cursor);
    const char *symbol = symbol_of(parser, cursor, name);
    Function *function = map_get(&parser->functions, name);
    if (!function && has_no_symbol(cursor)) {
        if (clang_isCursorDefinition(cursor)) {
            read_inline(parser, cursor, name);
        }
        return;
    }
    if (clang_getFunctionTypeCallingConv(clang_getCursorType(cursor)) != CXCallingConv_C) {
        warn_at(parser, cursor, "the function %s is left out: its calling convention is not C's",
                name);
    } else if (is_usable_name(parser, cursor, name) && is_usable_name(parser, cursor, symbol)) {
        function = function ? function : add_function(parser, cursor, name);
        function->symbol = symbol == name ? function->symbol : symbol;
        function->decl.requested |= source_of(parser, cursor)->wanted;
        describe(parser, &function->decl, cursor);
    }
}

void add_function_name(Parser *parser, CXCursor function, const char *name) {
    Function *target = map_get(&parser->functions, cursor_name(parser, function));
    if (!target || text_equal(name, target->decl.name)) {
        return;
    }
    LIST_PUSH(parser->model->arena, &target->decl.aliases, name);
    Function *hidden = map_get(&parser->functions, name);
    if (hidden) {
        warning("the symbol %s is left out: a macro makes that name mean %s", hidden->symbol,
                target->symbol);
        hidden->symbol = NULL;
    }
}

/* Of the names that stand for a function, programmers write the shortest that is part of the
 * declared one (cuMemAlloc for cuMemAlloc_v2), or else the declared one. */
static void choose_name(Arena *arena, Function *function) {
    const char *declared = function->decl.name;
    StringList names = function->decl.aliases;
    for (size_t i = 0; i < names.count; i++) {
        if (strstr(declared, names.items[i]) &&
            strlen(names.items[i]) < strlen(function->decl.name)) {
            function->decl.name = names.items[i];
        }
    }
    LIST_PUSH(arena, &names, declared);
    function->decl.aliases = (StringList){0};
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i] != function->decl.name &&
            !text_equal(names.items[i], function->symbol)) {
            LIST_PUSH(arena, &function->decl.aliases, names.items[i]);
        }
    }
}

static void merge_names(Arena *arena, Function *into, const Function *from) {
    for (size_t i = 0; i < decl_name_count(&from->decl); i++) {
        const char *name = decl_name(&from->decl, i);
        if (!text_equal(name, into->symbol)) {
            LIST_PUSH(arena, &into->decl.aliases, name);
        }
    }
}

void name_functions(Parser *parser) {
    Model *model = parser->model;
    Map by_symbol = {0};
    size_t kept = 0;
    for (size_t i = 0; i < model->functions.count; i++) {
        Function *function = model->functions.items[i];
        if (!function->symbol) {
            continue;
        }
        choose_name(model->arena, function);
        Function *earlier = map_get(&by_symbol, function->symbol);
        if (earlier) {
            merge_names(model->arena, earlier, function);
        } else {
            map_put(&parser->scratch, &by_symbol, function->symbol, function);
            model->functions.items[kept++] = function;
        }
    }
    model->functions.count = kept;
}
