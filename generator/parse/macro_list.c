/* Lists the macros, and judges from their tokens which can be probed. */
#include "parse/macros.h"

/* What a macro's expansion holds, over all of its definitions and the macros that they use. */
typedef struct {
    uint64_t tokens;
    bool unsafe, decorates;
} Content;

typedef struct Definition {
    CXCursor cursor;
    struct Definition *earlier;
    bool visited;
    Content content;
    Macro *macro;
} Definition;

typedef struct {
    Parser *parser;
    Map definitions; /* each name's latest */
} Lister;

/* Statements, and words whose value depends on where or when they are used. */
static const char UNSAFE_WORDS[] = " { } ; _Pragma __pragma __LINE__ __FILE__ __FILE_NAME__ "
                                   "__BASE_FILE__ __COUNTER__ __DATE__ __TIME__ __TIMESTAMP__ "
                                   "__INCLUDE_LEVEL__ ";

static const char DECORATING_WORDS[] = " __attribute__ __attribute __declspec _Alignas extern "
                                       "static inline __inline __inline__ const volatile restrict "
                                       "__restrict __restrict__ __stdcall __cdecl _Noreturn "
                                       "_Pragma __pragma __extension__ ";

static bool is_one_of(const char *words, const char *word) {
    size_t length = strlen(word);
    for (const char *at = strstr(words, word); at && length; at = strstr(at + 1, word)) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

/* The tokens after the macro's name. */
static StringList tokens_of(Parser *parser, CXCursor cursor) {
    CXToken *tokens = NULL;
    unsigned count = 0;
    StringList words = {0};
    clang_tokenize(parser->unit, clang_getCursorExtent(cursor), &tokens, &count);
    for (unsigned i = 1; i < count; i++) {
        if (clang_getTokenKind(tokens[i]) != CXToken_Comment) {
            const char *word =
                clang_text(&parser->scratch, clang_getTokenSpelling(parser->unit, tokens[i]));
            /* libclang spells a token with the backslash and line break that come before it. */
            LIST_PUSH(&parser->scratch, &words, word + strspn(word, "\\ \t\r\n"));
        }
    }
    clang_disposeTokens(parser->unit, tokens, count);
    return words;
}

static void judge(Lister *lister, Definition *definition, unsigned depth);

static void add_content(Content *sum, Content part) {
    sum->tokens += part.tokens;
    sum->unsafe |= part.unsafe || sum->tokens > EXPANSION_LIMIT;
    sum->decorates |= part.decorates;
}

static Content content_of(Lister *lister, const StringList *words, unsigned depth) {
    Content content = {.unsafe = depth > NESTING_LIMIT};
    int open_brackets = 0;
    for (size_t i = 0; i < words->count && depth <= NESTING_LIMIT; i++) {
        const char *word = words->items[i];
        Definition *used = map_get(&lister->definitions, word);
        if (used) {
            judge(lister, used, depth + 1);
            add_content(&content, used->content);
            continue;
        }
        open_brackets += (*word == '(' || *word == '[') - (*word == ')' || *word == ']');
        bool open_quote =
            (*word == '"' || *word == '\'') && (!word[1] || word[strlen(word) - 1] != *word);
        add_content(&content, (Content){.tokens = 1,
                                        .unsafe = open_brackets < 0 || open_quote ||
                                                  open_brackets > NESTING_LIMIT ||
                                                  is_one_of(UNSAFE_WORDS, word),
                                        .decorates = is_one_of(DECORATING_WORDS, word)});
    }
    content.unsafe |= open_brackets != 0;
    return content;
}

static bool looks_like_type(const StringList *words) {
    size_t count = words->count;
    while (count > 0 && text_equal(words->items[count - 1], "*")) {
        count--;
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_identifier(words->items[i])) {
            return false;
        }
    }
    return count > 0;
}

static void judge(Lister *lister, Definition *definition, unsigned depth) {
    if (definition->visited) {
        return;
    }
    definition->visited = true;
    StringList words = tokens_of(lister->parser, definition->cursor);
    Content content = content_of(lister, &words, depth);
    if (definition->earlier && depth <= NESTING_LIMIT) {
        judge(lister, definition->earlier, depth + 1);
        content.unsafe |= definition->earlier->content.unsafe;
    }
    definition->content = content;

    Macro *macro = definition->macro;
    if (macro) {
        macro->is_safe = !content.unsafe && content.tokens > 0;
        macro->is_too_long = content.tokens > EXPANSION_LIMIT;
        macro->is_decorator = content.decorates || content.tokens == 0;
        macro->is_number = words.count == 1 && *words.items[0] >= '0' && *words.items[0] <= '9';
        macro->may_be_type = looks_like_type(&words);
    }
}

static void note_guard(Parser *parser, CXCursor cursor, const char *name) {
    Source *source = source_of(parser, cursor);
    Arena *arena = parser->model->arena;
    if (!source->has_macros && text_equal(source->api, USER_API) && is_identifier(name) &&
        clang_isFileMultipleIncludeGuarded(parser->unit,
                                           clang_getFile(parser->unit, source->path)) &&
        tokens_of(parser, cursor).count == 0) {
        LIST_PUSH(arena, &parser->model->guards, arena_copy(arena, name));
    }
    source->has_macros = true;
}

static enum CXChildVisitResult add_definition(CXCursor cursor, CXCursor parent, CXClientData data) {
    (void)parent;
    Lister *lister = data;
    Parser *parser = lister->parser;
    if (cursor.kind != CXCursor_MacroDefinition) {
        return CXChildVisit_Continue;
    }
    const char *name = clang_text(&parser->scratch, clang_getCursorSpelling(cursor));
    note_guard(parser, cursor, name);
    Definition *definition = NEW(&parser->scratch, Definition);
    definition->cursor = cursor;
    definition->earlier = map_get(&lister->definitions, name);
    map_put(&parser->scratch, &lister->definitions, name, definition);
    if (definition->earlier) {
        definition->macro = definition->earlier->macro;
        definition->earlier->macro = NULL;
    }
    if (source_of(parser, cursor)->api && !clang_Cursor_isMacroFunctionLike(cursor) &&
        is_usable_name(parser, cursor, name)) {
        if (!definition->macro) {
            definition->macro = NEW(&parser->scratch, Macro);
            definition->macro->name = arena_copy(parser->model->arena, name);
            LIST_PUSH(&parser->scratch, &parser->macros, definition->macro);
        }
        definition->macro->place = place_of(parser, cursor);
        clang_getExpansionLocation(clang_getCursorLocation(cursor), NULL, &definition->macro->line,
                                   NULL, NULL);
    }
    return CXChildVisit_Continue;
}

void list_macros(Parser *parser) {
    Lister lister = {.parser = parser};
    clang_visitChildren(clang_getTranslationUnitCursor(parser->unit), add_definition, &lister);
    for (size_t i = 0; i < parser->macros.count; i++) {
        judge(&lister, map_get(&lister.definitions, parser->macros.items[i]->name), 0);
    }
}
