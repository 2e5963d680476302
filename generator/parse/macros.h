/* Finds out what each macro is, by letting the compiler try it.
 *
 * libclang gives a macro's tokens but not its meaning, and only a compiler can tell that
 * `#define N (sizeof(struct s) << 1)` is a number. So the headers are read twice. The first pass
 * only preprocesses, and lists the macros. The second parses the headers followed by "probes":
 * small declarations that each compile only if the macro is one kind of thing.
 *
 *     __auto_type probe_0 = N;               a value: clang gives its type and evaluates it
 *     __auto_type probe_1 = (uint64_t)(N);   its bits, since clang evaluates no pointer
 *     typedef N probe_2;                     a type
 *
 * An error in a probe only means that the macro is something else. Each probe has lines of its own,
 * so the error's line tells which one failed. A macro with a stray brace or quote could swallow the
 * probes after it, so macro_list.c looks at the tokens first, and such a macro gets none. */
#pragma once

#include "parse/parser.h"

enum { EXPANSION_LIMIT = 100000 }; /* tokens */

typedef enum { PROBE_VALUE, PROBE_BITS, PROBE_TYPE, PROBE_KIND_COUNT } ProbeKind;

struct Macro {
    const char *name;
    Place place;
    unsigned line;
    bool is_safe;      /* its expansion cannot run into the next probe */
    bool is_decorator; /* attributes and keywords, or nothing: not expected to be a constant */
    bool is_number;    /* one literal, so it needs no probe but the first */
    bool is_too_long;
    bool may_be_type;
    bool is_defined;                   /* still, after the last header */
    CXCursor probes[PROBE_KIND_COUNT]; /* null where a probe does not compile */
};

/* macro_list.c: lists the macros of the current unit. */
void list_macros(Parser *parser);

/* macro_probes.c */
void put_probes(Parser *parser, Buffer *out);
/* Takes a top-level declaration of the input file. */
void note_probe(Parser *parser, CXCursor cursor);
/* Forgets the probes that drew an error. False if an error lies before them. */
bool drop_failed_probes(Parser *parser, unsigned first_line);
void parse_macros(Parser *parser);
