/* Finds the names that a source file uses, without compiling it.
 *
 * A compiler would need the project's flags and every header that it includes. The tokens are
 * enough to tell a field from a variable, to count a call's arguments, and to know under which #if
 * each name stands. The type that owns a field is taken from the last thing in the file that looks
 * like a declaration: after `cudaDeviceProp *p;`, the owner in `p[i].major` is cudaDeviceProp. */
#include "program/program.h"
#include "program/tokens.h"

/* How far to look for a matching bracket, so that an unbalanced file stays quick. */
enum { MOST_TOKENS_IN_BRACKETS = 2000 };

typedef struct {
    Program *program;
    const char *path;
    Arena scratch;
    const Token *first, *last;
    const Branch *branch;
    Map declared; /* each variable to the token of its type */
} Scan;

static const char *copy_token(Arena *arena, const Token *token) {
    return arena_copy_n(arena, token->text, token->length);
}

static bool is_one_of(const Token *token, const char *characters) {
    return token->length == 1 && strchr(characters, *token->text);
}

/* The token before, or the empty one at the file's end. */
static const Token *before(const Scan *scan, const Token *token) {
    return token > scan->first && token < scan->last ? token - 1 : scan->last;
}

static const Token *line_end(const Token *token) {
    while (!token->starts_line) {
        token++;
    }
    return token;
}

/* Adds the tokens from this one to the end of its line. */
static StringList with_rest_of_line(Arena *arena, StringList words, const Token *token) {
    for (; !token->starts_line; token++) {
        LIST_PUSH(arena, &words, copy_token(arena, token));
    }
    return words;
}

static StringList condition_of(Arena *arena, const Token *directive) {
    const char *name = copy_token(arena, directive);
    StringList words = {0};
    if (text_equal(name, "else")) {
        LIST_PUSH(arena, &words, "1");
        return words;
    }
    if (ends_with(name, "ndef")) {
        LIST_PUSH(arena, &words, "!");
    }
    if (ends_with(name, "def")) {
        LIST_PUSH(arena, &words, "defined");
    }
    return with_rest_of_line(arena, words, directive + 1);
}

static void open_branch(Scan *scan, const Token *directive, const Branch *outer,
                        const Branch *earlier) {
    Program *program = scan->program;
    Branch *branch = NEW(program->arena, Branch);
    *branch =
        (Branch){outer, earlier, condition_of(program->arena, directive), program->branch_count++};
    scan->branch = branch;
    for (size_t i = 0; i < branch->condition.count; i++) {
        if (map_get(&program->cuda_macros, branch->condition.items[i])) {
            strings_add_list(program->arena, &program->tested, branch->condition.items[i]);
        }
    }
}

static void add_definition(const Scan *scan, const Token *name) {
    Program *program = scan->program;
    DefinitionList *definitions = map_get_n(&program->macros, name->text, name->length);
    if (!definitions) {
        definitions = NEW(program->arena, DefinitionList);
        map_put(program->arena, &program->macros, copy_token(program->arena, name), definitions);
    }
    Definition definition = {scan->branch,
                             with_rest_of_line(program->arena, (StringList){0}, name + 1)};
    LIST_PUSH(program->arena, definitions, definition);
}

/* Gives the first token after it that is code: a macro's body is, and a condition is not. */
static const Token *read_directive(Scan *scan, const Token *directive) {
    const Branch *open = scan->branch;
    if (directive->starts_line) {
        return directive;
    }
    if (token_is(directive, "define") && !directive[1].starts_line) {
        add_definition(scan, directive + 1);
        return directive + 2;
    }
    if (starts_with(directive->text, "if")) {
        open_branch(scan, directive, open, NULL);
    } else if (open && (starts_with(directive->text, "elif") || token_is(directive, "else"))) {
        open_branch(scan, directive, open->outer, open);
    } else if (open && token_is(directive, "endif")) {
        scan->branch = open->outer;
    }
    return line_end(directive);
}

static int count_arguments(const Scan *scan, const Token *open) {
    int count = 1;
    int depth = 0;
    for (const Token *token = open;
         token_is(open, "(") && token < scan->last && token - open < MOST_TOKENS_IN_BRACKETS;
         token++) {
        depth += is_one_of(token, "([{") - is_one_of(token, ")]}");
        count += depth == 1 && token_is(token, ",");
        if (depth == 0) {
            return token == open + 1 ? 0 : count;
        }
    }
    return NOT_A_CALL;
}

/* `token` ends an expression such as p or p[i]. */
static const Token *type_of(const Scan *scan, const Token *token) {
    for (int depth = 0, count = 0;
         (depth || token_is(token, "]")) && count < MOST_TOKENS_IN_BRACKETS; count++) {
        depth += token_is(token, "]") - token_is(token, "[");
        token = before(scan, token);
    }
    return map_get_n(&scan->declared, token->text, token->length);
}

/* The type of what stands before `.name` or `->name`; NULL if it is unknown, or no field. */
static const Token *owner_of(const Scan *scan, const Token *name) {
    const Token *previous = before(scan, name);
    return token_is(previous, ".") || token_is(previous, "->")
               ? type_of(scan, before(scan, previous))
               : NULL;
}

/* Any field of a wanted type is wanted, since some other release may have it. */
static bool is_wanted(const Scan *scan, const Token *name) {
    const Token *owner = owner_of(scan, name);
    const Map *wanted = &scan->program->wanted;
    return map_get_n(wanted, name->text, name->length) ||
           (owner && map_get_n(wanted, owner->text, owner->length));
}

/* `&Type::name`, `offsetof(Type, name)` or `offsetof(struct Type, name)`. */
static bool is_field_of_type(const Scan *scan, const Token *name) {
    const Token *lead = before(scan, before(scan, before(scan, name)));
    if (token_is(before(scan, name), "::")) {
        return token_is(lead, "&");
    }
    return token_is(before(scan, name), ",") &&
           token_is(before(scan, token_is(lead, "struct") ? before(scan, lead) : lead), "offsetof");
}

static void add_mention(Scan *scan, const Token *name) {
    Program *program = scan->program;
    const Token *previous = before(scan, name);
    Mention mention = {.path = scan->path,
                       .line = name->line,
                       .branch = scan->branch,
                       .is_field = token_is(previous, ".") || token_is(previous, "->"),
                       .argument_count = count_arguments(scan, name + 1)};
    const Token *record = before(scan, previous);
    if (mention.is_field) {
        const Token *owner = owner_of(scan, name);
        mention.owner = owner ? copy_token(program->arena, owner) : NULL;
    } else if (is_field_of_type(scan, name)) {
        mention.is_field = true;
        mention.owner = copy_token(program->arena, record);
    }
    MentionList *mentions = map_get_n(&program->mentions, name->text, name->length);
    if (!mentions) {
        const char *text = copy_token(program->arena, name);
        mentions = NEW(program->arena, MentionList);
        map_put(program->arena, &program->mentions, text, mentions);
        LIST_PUSH(program->arena, &program->names, text);
    }
    LIST_PUSH(program->arena, mentions, mention);
}

static bool is_any_of(const Token *token, const char *const *words) {
    while (*words && !token_is(token, *words)) {
        words++;
    }
    return *words != NULL;
}

/* The Type in `Type *name;`, `const Type &name)`, `vector<Type> name(` or `Type first, name;`.
 * NULL if it does not look like a declaration: `n * name[i]` is more likely a product. */
static const Token *declared_type(const Scan *scan, const Token *name) {
    static const char *const verbs[] = {"return", "else", "do", "delete", "sizeof", "throw", NULL};
    const Token *type = before(scan, name);
    if (!is_one_of(name + 1, ";=,)[({:") || (token_is(name + 1, "[") && !token_is_name(type))) {
        return NULL;
    }
    if (token_is(type, ",") && is_one_of(name + 1, ";=")) {
        return map_get_n(&scan->declared, before(scan, type)->text, before(scan, type)->length);
    }
    while (is_one_of(type, "*&>") || token_is(type, "const")) {
        type = before(scan, type);
    }
    return token_is_name(type) && !is_any_of(type, verbs) ? type : NULL;
}

/* `typedef Other name;`, `using name`, a template's `typename name`, or `struct name : Base`. */
static bool is_alias(const Scan *scan, const Token *name, const Token *type) {
    static const char *const leads[] = {"using", "typename", "class", "struct", NULL};
    const Token *lead = type ? before(scan, type) : scan->last;
    lead = token_is(lead, "struct") || token_is(lead, "const") ? before(scan, lead) : lead;
    return token_is(lead, "typedef") ||
           (is_any_of(before(scan, name), leads) && is_one_of(name + 1, "=,>:"));
}

static void note_declaration(Scan *scan, const Token *name) {
    const Token *type = declared_type(scan, name);
    if (type) {
        map_put_n(&scan->scratch, &scan->declared, name->text, name->length, type);
    }
    if (is_alias(scan, name, type)) {
        const char *text = copy_token(scan->program->arena, name);
        map_put(scan->program->arena, &scan->program->aliases, text, text);
    }
}

void program_add_source(Program *program, const TextFile *file) {
    Scan scan = {.program = program, .path = file->path};
    TokenList tokens = split_tokens(&scan.scratch, file);
    scan.first = tokens.items;
    scan.last = tokens.items + tokens.count - 1;
    for (const Token *token = scan.first; token < scan.last;) {
        if (token->starts_line && token_is(token, "#")) {
            token = read_directive(&scan, token + 1);
            continue;
        }
        if (token_is_name(token)) {
            if (is_wanted(&scan, token)) {
                add_mention(&scan, token);
            }
            note_declaration(&scan, token);
        }
        token++;
    }
    program->source_count++;
    arena_free(&scan.scratch);
}
