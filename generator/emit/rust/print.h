/* Rust statements, comments and literals, laid out as rustfmt would leave them. */
#pragma once

#include "emit/rust/syntax.h"

/* A file being printed. Statements start at `indent`. */
typedef struct {
    Arena *arena;
    Buffer *out;
    int indent;
} Printer;

void print_indent(Printer *printer);

/* One line, never broken. */
void print_line(Printer *printer, const char *text);

/* `head {`, after which statements are indented until print_close. */
void print_open(Printer *printer, const char *head);
void print_close(Printer *printer);

/* `head {}`. */
void print_empty(Printer *printer, const char *head);

/* `left right` and `end`, where `left` ends in ":" or "=": a field, variant or type alias. */
void print_binding(Printer *printer, const char *left, const Syntax *right, char end);

void print_constant(Printer *printer, const char *name, const Syntax *type, const char *value);
void print_newtype(Printer *printer, const char *name, const char *inner);

/* A declaration in an extern block. `result` may be NULL. */
void print_function(Printer *printer, const char *name, const SyntaxList *params,
                    const Syntax *result);

/* The model's plain text as Markdown that renders to the same words. `doc` may be NULL. */
void print_doc(Printer *printer, const char *doc);

/* A list item in a doc comment: `name`, and its text. */
void print_doc_item(Printer *printer, const char *name, const char *doc);

/* "text", with all but printable ASCII escaped. Other bytes are valid in c"text" alone. */
const char *rust_quoted(Arena *arena, const char *text);
