/* Writes each macro's probes, and finds which of them compiled. */
#include "parse/macros.h"

#include <stdlib.h>

#define PROBE_PREFIX "__cudesc_probe_"

/* Probes come in one block for each kind, three lines a macro, so that an error's line names its
 * probe. Those for types are last: where `#define M int x`, the failed `typedef M probe;` still
 * declares x, which would change what later probes mean. */
enum { LINES_PER_PROBE = 3, LINES_BEFORE_PROBES = 4 };

static void put_probe(Buffer *out, const Macro *macro, ProbeKind kind, size_t number) {
    const char *name = macro->name;
    if (kind == PROBE_VALUE) {
        /* Even a macro that cannot be probed gets a declaration, to show that no #undef removed it.
         */
        putf(out, "#ifdef %s\n__auto_type " PROBE_PREFIX "%zu = %s;\n#endif\n", name, number,
             macro->is_safe ? name : "0");
    } else if (kind == PROBE_BITS && macro->is_safe && !macro->is_number) {
        putf(out, "#ifdef %s\n__auto_type " PROBE_PREFIX "%zu = (__UINT64_TYPE__)(%s);\n#endif\n",
             name, number, name);
    } else if (kind == PROBE_TYPE && macro->is_safe && macro->may_be_type) {
        putf(out, "#ifdef %s\ntypedef %s " PROBE_PREFIX "%zu;\n#endif\n", name, name, number);
    } else {
        put(out, "\n\n\n");
    }
}

void put_probes(Parser *parser, Buffer *out) {
    put(out, "#pragma clang diagnostic ignored \"-Weverything\"\n"
             "#pragma clang diagnostic error \"-Wimplicit-int\"\n"
             "#pragma clang diagnostic warning \"-Wshift-count-negative\"\n"
             "#pragma clang diagnostic warning \"-Wshift-count-overflow\"\n");
    size_t number = 0;
    for (ProbeKind kind = 0; kind < PROBE_KIND_COUNT; kind++) {
        for (size_t i = 0; i < parser->macros.count; i++) {
            parser->macros.items[i]->probes[kind] = clang.getNullCursor();
            put_probe(out, parser->macros.items[i], kind, number++);
        }
    }
}

static void set_probe(Parser *parser, size_t number, CXCursor cursor) {
    size_t count = parser->macros.count;
    if (number < count * PROBE_KIND_COUNT) {
        Macro *macro = parser->macros.items[number % count];
        macro->is_defined = true;
        macro->probes[number / count] = macro->is_safe ? cursor : clang.getNullCursor();
    }
}

void note_probe(Parser *parser, CXCursor cursor) {
    const char *name = clang_text(&parser->scratch, clang.getCursorSpelling(cursor));
    if (starts_with(name, PROBE_PREFIX)) {
        set_probe(parser, strtoul(name + strlen(PROBE_PREFIX), NULL, 10), cursor);
    }
}

static void drop_probe_at(unsigned line, void *parser) {
    set_probe(parser, line / LINES_PER_PROBE, clang.getNullCursor());
}

static enum CXChildVisitResult find_choice(CXCursor cursor, CXCursor parent, CXClientData found) {
    (void)parent;
    *(bool *)found |= cursor.kind == CXCursor_ConditionalOperator;
    return CXChildVisit_Recurse;
}

/* C gives 1 << 32 no value: clang makes it INT_MIN, and gcc 0. But a macro with a ?: may be
 * avoiding just that case, as a mask of n bits often does, and clang warns of it all the same. */
static void drop_undefined_shift_at(unsigned line, void *data) {
    Parser *parser = data;
    size_t number = line / LINES_PER_PROBE;
    if (number < parser->macros.count) { /* the probes for values come first */
        CXCursor *probe = &parser->macros.items[number]->probes[PROBE_VALUE];
        bool has_choice = false;
        clang.visitChildren(*probe, find_choice, &has_choice);
        *probe = has_choice ? *probe : clang.getNullCursor();
    }
}

bool drop_failed_probes(Parser *parser, unsigned first_line) {
    unsigned line = first_line + LINES_BEFORE_PROBES;
    visit_diagnostics_from(parser, CXDiagnostic_Warning, line, drop_undefined_shift_at, parser);
    return visit_diagnostics_from(parser, CXDiagnostic_Error, line, drop_probe_at, parser);
}
