#include "model/formula.h"

#include <stdlib.h>

enum { TEXT_LIMIT = 200, DIGIT_LIMIT = 18 };

typedef struct {
    const char *next;
    const MemberList *siblings;
    Postfix *postfix;
    Error *error;
} FormulaReader;

typedef struct {
    const char *text;
    TermKind kind;
    int strength; /* a stronger one binds first */
} Operator;

static const Operator operators[] = {
    {"or ", TERM_OR, 1},     {"==", TERM_EQUAL, 2},   {"+", TERM_ADD, 3},
    {"-", TERM_SUBTRACT, 3}, {"*", TERM_MULTIPLY, 4}, {"/", TERM_DIVIDE, 4},
};

static bool read_operation(FormulaReader *reader, int least_strength);

static bool accept(FormulaReader *reader, const char *text) {
    reader->next += strspn(reader->next, " ");
    bool found = starts_with(reader->next, text);
    reader->next += found ? strlen(text) : 0;
    return found;
}

static bool add_term(FormulaReader *reader, Term term) {
    Postfix *postfix = reader->postfix;
    if (postfix->count == TERM_LIMIT) {
        return FAIL(reader->error, "a formula has at most %d values and operators", TERM_LIMIT);
    }
    postfix->terms[postfix->count++] = term;
    return true;
}

/* In `kind == KIND_HOST`, the name is looked for in the enum of the member just read. */
static const Enumerator *find_enumerator(const Postfix *postfix, const char *name) {
    const Member *last = postfix->count ? postfix->terms[postfix->count - 1].sibling.member : NULL;
    const Type *type = last ? type_resolve(last->type) : NULL;
    return type && type->kind == TYPE_ENUM ? enum_find(type->enumeration, name) : NULL;
}

static bool read_name(FormulaReader *reader, const char *name) {
    Sibling sibling = sibling_find(reader->siblings, name);
    if (!sibling.member) {
        const Enumerator *value = find_enumerator(reader->postfix, name);
        return value ? add_term(reader, (Term){.kind = TERM_NUMBER, .number = value->value})
                     : FAIL(reader->error, "'%s' is not a member beside it", name);
    }
    TypeKind kind = type_resolve(sibling.member->type)->kind;
    if (kind != TYPE_INT && kind != TYPE_ENUM && kind != TYPE_POINTER) {
        return FAIL(reader->error, "'%s' is '%s', not an integer, an enum or a pointer", name,
                    sibling.member->type->spelling);
    }
    return add_term(reader, (Term){.kind = TERM_MEMBER, .sibling = sibling});
}

static bool read_operand(FormulaReader *reader) {
    if (accept(reader, "(")) {
        return read_operation(reader, 1) &&
               (accept(reader, ")") || FAIL(reader->error, "a '(' is not closed"));
    }
    char word[TEXT_LIMIT + 1];
    size_t length = 0;
    while (is_identifier_char(*reader->next) || *reader->next == '.') {
        word[length++] = *reader->next++;
    }
    word[length] = '\0';
    if (length == 0) {
        return FAIL(reader->error, "expected a name or a number");
    }
    if (strspn(word, "0123456789") < length || length > DIGIT_LIMIT) {
        return read_name(reader, word);
    }
    return add_term(reader, (Term){.kind = TERM_NUMBER, .number = strtoll(word, NULL, 10)});
}

static const Operator *accept_operator(FormulaReader *reader, int least_strength) {
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if (operators[i].strength >= least_strength && accept(reader, operators[i].text)) {
            return &operators[i];
        }
    }
    return NULL;
}

/* The right side of an operator takes in only stronger ones, so a - b - c is (a - b) - c. */
static bool read_operation(FormulaReader *reader, int least_strength) {
    bool ok = read_operand(reader);
    for (const Operator *found; ok && (found = accept_operator(reader, least_strength));) {
        ok = read_operation(reader, found->strength + 1) &&
             add_term(reader, (Term){.kind = found->kind});
    }
    return ok;
}

bool formula_parse(const char *text, const MemberList *siblings, Postfix *postfix, Error *error) {
    FormulaReader reader = {text, siblings, postfix, error};
    postfix->count = 0;
    if (strlen(text) > TEXT_LIMIT) {
        return FAIL(error, "a formula has at most %d characters", TEXT_LIMIT);
    }
    return read_operation(&reader, 1) &&
           (*reader.next == '\0' || FAIL(error, "expected +, -, *, /, == or 'or'"));
}
