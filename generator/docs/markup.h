/* The Doxygen commands and HTML tags that docs are cleaned of. Anything else is text. */
#pragma once

#include <stddef.h>

typedef enum {
    MARKUP_DROP,      /* only the markup goes */
    MARKUP_DROP_WORD, /* with the word after it */
    MARKUP_DROP_LINE, /* with the rest of its line */
    MARKUP_DROP_BLOCK,
    MARKUP_SPACE,
    MARKUP_WORDS,     /* stands for the label */
    MARKUP_PARAGRAPH, /* which starts with the label */
    MARKUP_ITEM,
    MARKUP_CELL,
    MARKUP_ENTRY,   /* a name and its meaning, in a list under the label */
    MARKUP_SECTION, /* a paragraph, after a word that is only an anchor */
    MARKUP_REFERENCE,
    MARKUP_CODE,
    MARKUP_DEPRECATED,
    MARKUP_NOT_A_DOC, /* the comment is about a file or a group */
} MarkupKind;

typedef struct {
    const char *name;
    MarkupKind kind;
    const char *label; /* or, for code and dropped blocks, the command that ends them */
} Markup;

/* NULL if the name is not one. */
const Markup *doxygen_command(const char *name, size_t length);
const Markup *html_tag(const char *name, size_t length);
