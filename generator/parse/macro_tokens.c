/* Judges from a macro's tokens, and those of the macros that it uses, whether it can be probed. */
#include "parse/macros.h"

#include <ctype.h>

/* A summary of what a macro expands to. */
typedef struct {
    uint64_t tokens;
    unsigned depth;    /* of brackets */
    char first;        /* character */
    bool is_unsafe;    /* a probe of it could spoil the next, or would have no fixed value */
    bool has_operands; /* it is more than attributes and keywords */
} Expansion;

struct Definition {
    CXCursor cursor;
    Definition *earlier; /* of the same name */
    enum { UNSEEN, OPEN, JUDGED } state;
    StringList words;
    Expansion expansion;
};

/* Statements, and words whose value depends on where or when they are used. */
static const char UNSAFE_WORDS[] =
    " ; _Pragma __pragma __LINE__ __FILE__ __FILE_NAME__ __BASE_FILE__ __COUNTER__ __DATE__ "
    "__TIME__ __TIMESTAMP__ __INCLUDE_LEVEL__ __func__ __FUNCTION__ __PRETTY_FUNCTION__ "
    "__FUNCSIG__ __FUNCDNAME__ __builtin_LINE __builtin_COLUMN __builtin_FILE __builtin_FILE_NAME "
    "__builtin_FUNCTION __builtin_FUNCSIG ";

/* Macros that describe libclang, and not the compiler that the outputs will meet. */
static const char COMPILER_MACROS[] =
    " __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__ __VERSION__ __STDC_VERSION__ __clang__ "
    "__clang_major__ __clang_minor__ __clang_patchlevel__ __clang_version__ _MSC_VER "
    "_MSC_FULL_VER ";

static const char DECORATING_WORDS[] =
    " _Complex __attribute__ __attribute __declspec _Alignas extern "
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

StringList tokens_of(Parser *parser, CXCursor definition) {
    CXToken *tokens = NULL;
    unsigned count = 0;
    StringList words = {0};
    clang.tokenize(parser->unit, clang.getCursorExtent(definition), &tokens, &count);
    bool in_parameters = clang.Cursor_isMacroFunctionLike(definition);
    for (unsigned i = 1; i < count; i++) {
        const char *word =
            clang_text(&parser->scratch, clang.getTokenSpelling(parser->unit, tokens[i]));
        /* libclang spells a token with the backslash and line break that come before it. */
        word += strspn(word, "\\ \t\r\n");
        if (!in_parameters && clang.getTokenKind(tokens[i]) != CXToken_Comment) {
            LIST_PUSH(&parser->scratch, &words, word);
        }
        in_parameters &= *word != ')';
    }
    clang.disposeTokens(parser->unit, tokens, count);
    return words;
}

static Expansion expansion_of_word(const Map *definitions, const char *word, bool is_called) {
    /* A macro is not expanded within itself, so in `#define A A` the second A is a plain word. */
    const Definition *used = map_get(definitions, word);
    if (used && used->state == JUDGED) {
        Expansion expansion = used->expansion;
        expansion.is_unsafe |= *word == '_' && is_one_of(COMPILER_MACROS, word);
        /* A macro with parameters and no arguments stays a word, unless arguments follow later. */
        expansion.has_operands |= !is_called && clang.Cursor_isMacroFunctionLike(used->cursor);
        return expansion;
    }
    bool open_quote =
        (*word == '"' || *word == '\'') && (!word[1] || word[strlen(word) - 1] != *word);
    return (Expansion){.tokens = 1,
                       .first = *word,
                       .is_unsafe = open_quote || is_one_of(UNSAFE_WORDS, word),
                       .has_operands = !is_one_of(DECORATING_WORDS, word)};
}

static bool closes(char opening, char closing) {
    return closing == (opening == '(' ? ')' : opening == '[' ? ']' : '}');
}

static Expansion expansion_of(const Map *definitions, const StringList *words) {
    Expansion sum = {0};
    char open[MACRO_NESTING_LIMIT + 1];
    unsigned depth = 0;
    for (size_t i = 0; i < words->count && sum.depth <= MACRO_NESTING_LIMIT; i++) {
        const char *word = words->items[i];
        Expansion part = expansion_of_word(definitions, word,
                                           i + 1 < words->count && *words->items[i + 1] == '(');
        /* Parentheses after a word hold its arguments, and are whatever that word is. */
        bool is_argument = depth > 0 || (*word == '(' && i > 0 &&
                                         !text_equal(words->items[i - 1], "__extension__"));
        if (*word && strchr("([{", *word)) {
            open[depth++] = *word;
        } else if (*word && strchr(")]}", *word)) {
            sum.is_unsafe |= depth == 0 || !closes(open[--depth], *word);
        }
        sum.first = (char)(sum.tokens ? sum.first : part.first);
        sum.tokens += sum.tokens > EXPANSION_LIMIT ? 0 : part.tokens;
        sum.depth = depth + part.depth > sum.depth ? depth + part.depth : sum.depth;
        sum.is_unsafe |= part.is_unsafe;
        sum.has_operands |= part.has_operands && !is_argument;
    }
    sum.is_unsafe |= depth != 0;
    return sum;
}

typedef LIST(Definition *) DefinitionStack;

static void push_unseen(Parser *parser, DefinitionStack *stack, Definition *definition) {
    if (definition && definition->state == UNSEEN) {
        LIST_PUSH(&parser->scratch, stack, definition);
    }
}

/* Judges a definition after all those that it uses. Chains of macros can be far longer than
 * recursion could follow, so this keeps its own stack. */
static void judge(Parser *parser, const Map *definitions, Definition *root) {
    DefinitionStack stack = {0};
    push_unseen(parser, &stack, root);
    while (stack.count) {
        Definition *top = stack.items[stack.count - 1];
        if (top->state == UNSEEN) {
            top->state = OPEN;
            top->words = tokens_of(parser, top->cursor);
            push_unseen(parser, &stack, top->earlier);
            for (size_t i = 0; i < top->words.count; i++) {
                push_unseen(parser, &stack, map_get(definitions, top->words.items[i]));
            }
            continue;
        }
        if (top->state == OPEN) {
            top->expansion = expansion_of(definitions, &top->words);
            /* #pragma pop_macro may have brought an earlier definition back. */
            top->expansion.is_unsafe |= top->earlier && top->earlier->expansion.is_unsafe;
            top->state = JUDGED;
        }
        stack.count--;
    }
}

/* Words and stars, as in `struct node *`, or a call of a macro, which may paste a type's name. */
static bool may_be_type(const Map *definitions, const StringList *words) {
    if (words->count > 1 && *words->items[1] == '(') {
        return map_get(definitions, words->items[0]) != NULL;
    }
    for (size_t i = 0; i < words->count; i++) {
        if (!is_identifier(words->items[i]) && !(i > 0 && text_equal(words->items[i], "*"))) {
            return false;
        }
    }
    return words->count > 0;
}

void add_definition(Parser *parser, Map *definitions, const char *name, CXCursor cursor) {
    Definition *definition = NEW(&parser->scratch, Definition);
    definition->cursor = cursor;
    definition->earlier = map_get(definitions, name);
    map_put(&parser->scratch, definitions, name, definition);
}

void judge_macro(Parser *parser, const Map *definitions, Macro *macro) {
    Definition *definition = map_get(definitions, macro->name);
    judge(parser, definitions, definition);
    Expansion expansion = definition->expansion;
    macro->words = definition->words;
    macro->is_too_long = expansion.tokens > EXPANSION_LIMIT;
    macro->is_too_deep = expansion.depth > MACRO_NESTING_LIMIT;
    bool is_tame = !expansion.is_unsafe && !macro->is_too_long && !macro->is_too_deep;
    macro->is_initializer = is_tame && expansion.first == '{';
    macro->is_safe = is_tame && expansion.tokens > 0 && !macro->is_initializer;
    macro->is_decorator = !expansion.has_operands;
    macro->is_number = macro->words.count == 1 && isdigit((unsigned char)*macro->words.items[0]);
    macro->may_be_type = !macro->is_decorator && may_be_type(definitions, &macro->words);
}
