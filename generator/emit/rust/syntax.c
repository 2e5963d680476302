#include "emit/rust/syntax.h"

#include <inttypes.h>

#define FUNCTION_HEAD "unsafe extern \"C\" fn"
#define ARROW " -> "
#define WIDTH_OF(literal) ((int)sizeof(literal) - 1)

const char *joined(Arena *arena, const char *a, const char *b, const char *c) {
    char *text = arena_alloc(arena, strlen(a) + strlen(b) + strlen(c) + 1);
    stpcpy(stpcpy(stpcpy(text, a), b), c);
    return text;
}

static const Syntax *node(Arena *arena, Syntax syntax) {
    Syntax *copy = NEW(arena, Syntax);
    *copy = syntax;
    copy->length = (int)strlen(syntax.line);
    return copy;
}

const Syntax *syntax_word(Arena *arena, const char *text) {
    return node(arena, (Syntax){.kind = SYNTAX_WORD, .line = text});
}

const Syntax *syntax_prefixed(Arena *arena, const char *prefix, const Syntax *inner) {
    const char *line = joined(arena, prefix, inner->line, "");
    return node(arena,
                (Syntax){.kind = SYNTAX_PREFIXED, .line = line, .text = prefix, .inner = inner});
}

const Syntax *syntax_array(Arena *arena, const Syntax *element, uint64_t count) {
    const char *text = arena_format(arena, "%" PRIu64, count);
    const char *line = arena_format(arena, "[%s; %s]", element->line, text);
    return node(arena,
                (Syntax){.kind = SYNTAX_ARRAY, .line = line, .text = text, .inner = element});
}

const Syntax *syntax_generic(Arena *arena, const char *name, const Syntax *argument) {
    const char *line = arena_format(arena, "%s<%s>", name, argument->line);
    return node(arena,
                (Syntax){.kind = SYNTAX_GENERIC, .line = line, .text = name, .inner = argument});
}

static void put_params_line(Buffer *out, const SyntaxList *params) {
    put_char(out, '(');
    for (size_t i = 0; i < params->count; i++) {
        put(out, i ? ", " : "");
        put(out, params->items[i]->line);
    }
    put_char(out, ')');
}

const Syntax *syntax_function(Arena *arena, SyntaxList params, const Syntax *result) {
    Buffer line = {0};
    put(&line, FUNCTION_HEAD);
    put_params_line(&line, &params);
    if (result) {
        put(&line, ARROW);
        put(&line, result->line);
    }
    Syntax syntax = {.kind = SYNTAX_FUNCTION, .inner = result, .params = params};
    syntax.line = buffer_finish(&line, arena);
    return node(arena, syntax);
}

int first_line_width(const char *text) {
    return (int)strcspn(text, "\n");
}

int last_line_width(const char *text) {
    const char *newline = strrchr(text, '\n');
    return (int)strlen(newline ? newline + 1 : text);
}

void put_new_line(Buffer *out, int indent) {
    put_char(out, '\n');
    put_spaces(out, indent);
}

static int params_width(const SyntaxList *params) {
    int width = 0;
    for (size_t i = 0; i < params->count; i++) {
        width += params->items[i]->length + (i ? WIDTH_OF(", ") : 0);
    }
    return width;
}

const char *syntax_fit_params(Arena *arena, const SyntaxList *params, int width, Room each) {
    Buffer out = {0};
    if (params->count == 0 || params_width(params) + WIDTH_OF("()") <= width) {
        put_params_line(&out, params);
        return buffer_finish(&out, arena);
    }
    put_char(&out, '(');
    for (size_t i = 0; i < params->count; i++) {
        const char *param = syntax_fit(arena, params->items[i], each);
        if (!param) {
            buffer_free(&out);
            return NULL;
        }
        put_new_line(&out, each.indent);
        put(&out, param);
        put(&out, strcmp(param, "...") == 0 ? "" : ",");
    }
    put_new_line(&out, each.indent - INDENT);
    put_char(&out, ')');
    return buffer_finish(&out, arena);
}

static const char *fit_prefixed(Arena *arena, const Syntax *syntax, Room room) {
    Room rest = room_between(room, (int)strlen(syntax->text), 0);
    const char *inner = syntax_fit(arena, syntax->inner, rest);
    return inner ? joined(arena, syntax->text, inner, "") : NULL;
}

static const char *fit_array(Arena *arena, const Syntax *syntax, Room room) {
    Room rest = {room.indent, room.column, LINE_WIDTH - room.column - WIDTH_OF("[;")};
    const char *element = syntax_fit(arena, syntax->inner, rest);
    if (!element) {
        return NULL;
    }
    const char *start = joined(arena, "[", element, ";");
    if (last_line_width(start) + (int)strlen(syntax->text) + WIDTH_OF(" ]") <= room.width) {
        return arena_format(arena, "%s %s]", start, syntax->text);
    }
    return arena_format(arena, "%s\n%*s%s]", start, room.indent + INDENT, "", syntax->text);
}

static const char *fit_generic(Arena *arena, const Syntax *syntax, Room room) {
    Room below = room_between(room_line(room.indent + INDENT), 0, WIDTH_OF(","));
    const char *argument = syntax_fit(arena, syntax->inner, below);
    if (!argument || (int)strlen(syntax->text) > room.width) {
        return NULL;
    }
    return arena_format(arena, "%s<\n%*s%s,\n%*s>", syntax->text, below.indent, "", argument,
                        room.indent, "");
}

static const char *fit_function(Arena *arena, const Syntax *syntax, Room room) {
    Room rest = room_between(room, WIDTH_OF(FUNCTION_HEAD), 0);
    Room below = room_line(room.indent + INDENT);
    const char *result = "";
    if (syntax->inner) {
        result = syntax_fit(arena, syntax->inner, room_between(rest, WIDTH_OF(ARROW), 0));
        result = result ? joined(arena, ARROW, result, "") : NULL;
    }
    const char *params = syntax_fit_params(arena, &syntax->params, 0, below);
    if (rest.width < 0 || !result || !params) {
        return NULL;
    }
    if (*result && last_line_width(params) + first_line_width(result) > rest.width) {
        result = arena_format(arena, "\n%*s%s", below.indent, "", result + 1);
    }
    return joined(arena, FUNCTION_HEAD, params, result);
}

const char *syntax_fit(Arena *arena, const Syntax *syntax, Room room) {
    if (syntax->length <= room.width) {
        return syntax->line;
    }
    switch (room.width < 0 ? SYNTAX_WORD : syntax->kind) {
    case SYNTAX_PREFIXED:
        return fit_prefixed(arena, syntax, room);
    case SYNTAX_ARRAY:
        return fit_array(arena, syntax, room);
    case SYNTAX_GENERIC:
        return fit_generic(arena, syntax, room);
    case SYNTAX_FUNCTION:
        return fit_function(arena, syntax, room);
    default:
        return NULL;
    }
}
