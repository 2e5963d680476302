/* Formulas: small sums over the members beside a pointer, such as "srcY * srcPitch + srcXInBytes".
 *
 * A model keeps a formula as text. Parsing checks it and puts it in postfix order, so that a stack
 * can work it out: that one becomes srcY, srcPitch, *, srcXInBytes, +. */
#pragma once

#include "model/model.h"

enum { TERM_LIMIT = 32 };

typedef enum {
    TERM_NUMBER,
    TERM_MEMBER,
    TERM_OR, /* the left value unless that is zero, else the right one */
    TERM_EQUAL,
    TERM_ADD,
    TERM_SUBTRACT,
    TERM_MULTIPLY,
    TERM_DIVIDE,
} TermKind;

typedef struct {
    TermKind kind;
    int64_t number;
    Sibling sibling;
} Term;

typedef struct {
    Term terms[TERM_LIMIT];
    size_t count;
} Postfix;

/* `siblings` are the fields or parameters that the formula may name. */
bool formula_parse(const char *text, const MemberList *siblings, Postfix *postfix, Error *error);
