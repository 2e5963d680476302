/* Macros are listed by a quick pass that only preprocesses. Each that may be a constant, a type or
 * a function's other name then gets probes: declarations after the headers that use it. */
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
