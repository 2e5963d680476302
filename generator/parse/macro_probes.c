/* Writes each macro's probes, and reads from them what the macro is. */
#include "docs/clean.h"
#include "parse/macros.h"

#include <stdlib.h>

#define PROBE_PREFIX "__cudesc_probe_"

/* Probes come in one block for each kind, three lines a macro, so that an error's line names its
 * probe. Those for types are last: where `#define M int x`, the failed `typedef M probe;` still
 * declares x, which would change what later probes mean. */
enum { LINES_PER_PROBE = 3, LINES_BEFORE_PROBES = 2 };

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
             "#pragma clang diagnostic error \"-Wimplicit-int\"\n");
    size_t number = 0;
    for (ProbeKind kind = 0; kind < PROBE_KIND_COUNT; kind++) {
        for (size_t i = 0; i < parser->macros.count; i++) {
            parser->macros.items[i]->probes[kind] = clang_getNullCursor();
            put_probe(out, parser->macros.items[i], kind, number++);
        }
    }
}

static void set_probe(Parser *parser, size_t number, CXCursor cursor) {
    size_t count = parser->macros.count;
    if (number < count * PROBE_KIND_COUNT) {
        Macro *macro = parser->macros.items[number % count];
        macro->is_defined = true;
        macro->probes[number / count] = macro->is_safe ? cursor : clang_getNullCursor();
    }
}

void note_probe(Parser *parser, CXCursor cursor) {
    const char *name = clang_text(&parser->scratch, clang_getCursorSpelling(cursor));
    if (starts_with(name, PROBE_PREFIX)) {
        set_probe(parser, strtoul(name + strlen(PROBE_PREFIX), NULL, 10), cursor);
    }
}

bool drop_failed_probes(Parser *parser, unsigned first_line) {
    CXFile input = clang_getFile(parser->unit, INPUT_NAME);
    first_line += LINES_BEFORE_PROBES;
    bool only_probes = true;
    for (unsigned i = 0, count = clang_getNumDiagnostics(parser->unit); i < count; i++) {
        CXDiagnostic diagnostic = clang_getDiagnostic(parser->unit, i);
        enum CXDiagnosticSeverity severity = clang_getDiagnosticSeverity(diagnostic);
        if (severity >= CXDiagnostic_Error) {
            CXFile file = NULL;
            unsigned line = 0;
            clang_getExpansionLocation(clang_getDiagnosticLocation(diagnostic), &file, &line, NULL,
                                       NULL);
            if (file == input && line >= first_line && severity != CXDiagnostic_Fatal) {
                set_probe(parser, (line - first_line) / LINES_PER_PROBE, clang_getNullCursor());
            } else {
                only_probes = false;
            }
        }
        clang_disposeDiagnostic(diagnostic);
    }
    return only_probes;
}

static void describe_macro(Parser *parser, const Macro *macro, Decl *decl) {
    Comment comment = comment_at(parser, macro->place);
    decl->api = macro->place.source->api;
    decl->doc = clean_doc(parser, comment);
    decl->deprecated = comment_deprecates(comment, true);
}

static void read_type_macro(Parser *parser, const Macro *macro) {
    CXCursor probe = macro->probes[PROBE_TYPE];
    if (map_get(&parser->typedefs, macro->name)) {
        return;
    }
    map_put(&parser->scratch, &parser->typedefs, macro->name, macro->name);
    const Type *type = parse_used_type(parser, clang_getTypedefDeclUnderlyingType(probe), probe,
                                       NULL, macro->name);
    if (type_is_plain_tag(type)) {
        Decl *named = draft_of(parser, type->decl)->decl;
        named->requested |= macro->place.source->wanted;
        LIST_PUSH(parser->model->arena, &named->aliases, macro->name);
    } else {
        Typedef *alias = (Typedef *)add_draft(parser, DECL_TYPEDEF, probe)->decl;
        alias->decl.name = macro->name;
        alias->type = type;
        describe_macro(parser, macro, &alias->decl);
    }
}

static bool read_value_macro(Parser *parser, const Macro *macro) {
    CXCursor probe = macro->probes[PROBE_VALUE];
    CXCursor expression = bare_initializer(probe);
    if (expression.kind == CXCursor_DeclRefExpr) {
        CXCursor named = clang_getCursorReferenced(expression);
        if (named.kind == CXCursor_FunctionDecl) {
            add_function_name(parser, named, macro->name);
            return true;
        }
        if (text_equal(cursor_name(parser, named), macro->name)) {
            return true; /* `#define A A` only lets #ifdef see an enumerator */
        }
    }
    Constant *constant = parse_constant(parser, macro->name, probe, macro->probes[PROBE_BITS]);
    if (constant) {
        describe_macro(parser, macro, &constant->decl);
    }
    return constant != NULL;
}

static void read_macro(Parser *parser, const Macro *macro) {
    const Source *source = macro->place.source;
    if (!clang_Cursor_isNull(macro->probes[PROBE_VALUE]) && read_value_macro(parser, macro)) {
        return;
    }
    if (!clang_Cursor_isNull(macro->probes[PROBE_TYPE])) {
        read_type_macro(parser, macro);
    } else if (macro->is_defined && macro->is_too_long) {
        warning("%s:%u: the macro %s is left out: it expands to more than the limit of %d tokens",
                source->shown_path, macro->line, macro->name, EXPANSION_LIMIT);
    } else if (macro->is_defined && !macro->is_decorator && text_equal(source->api, USER_API)) {
        warning("%s:%u: the macro %s is left out: it is not a type, a fixed number of at most 64 "
                "bits, or plain UTF-8 text",
                source->shown_path, macro->line, macro->name);
    }
}

void parse_macros(Parser *parser) {
    for (size_t i = 0; i < parser->macros.count && !parser->failed; i++) {
        read_macro(parser, parser->macros.items[i]);
    }
}
