#include "emit/rust/print.h"

void print_indent(Printer *printer) {
    put_spaces(printer->out, printer->indent);
}

void print_line(Printer *printer, const char *text) {
    print_indent(printer);
    put(printer->out, text);
    put_char(printer->out, '\n');
}

void print_open(Printer *printer, const char *head) {
    print_indent(printer);
    put(printer->out, head);
    put(printer->out, strlen(head) + strlen(" {") <= LINE_WIDTH ? " {\n" : "\n{\n");
    printer->indent += INDENT;
}

void print_close(Printer *printer) {
    printer->indent -= INDENT;
    print_line(printer, "}");
}

void print_empty(Printer *printer, const char *head) {
    int spare = LINE_WIDTH - (int)strlen(head) - (int)strlen(" {}");
    putf(printer->out, "%s%s\n", head, spare < 0 ? "\n{}" : spare < 2 ? " {\n}" : " {}");
}

static int count_lines(const char *text) {
    int count = 1;
    for (; (text = strchr(text, '\n')); text++) {
        count++;
    }
    return count;
}

static bool opens_list(const char *text) {
    return text[first_line_width(text) - 1] == '(';
}

static bool fits(const char *text, Room room) {
    for (const char *line = text; (line = strchr(line, '\n'));) {
        if (first_line_width(++line) > LINE_WIDTH) {
            return false;
        }
    }
    return first_line_width(text) <= room.width &&
           last_line_width(text) <= room.column + room.width;
}

static bool is_better_below(const char *beside, const char *below) {
    return count_lines(below) == 1 || count_lines(beside) > count_lines(below) + 1 ||
           (opens_list(beside) && !opens_list(below));
}

/* Ends a statement whose last line so far reaches `column`: on that line, or on the next. */
static void print_right_side(Printer *printer, int column, const Syntax *right, char end) {
    Room here = {printer->indent, column + 1, LINE_WIDTH - column - 2};
    Room next = room_between(room_line(printer->indent + INDENT), 0, here.width < 0 ? 0 : 1);
    const char *beside = syntax_fit(printer->arena, right, here);
    bool fits_beside = right->length <= here.width;
    const char *below = fits_beside ? NULL : syntax_fit(printer->arena, right, next);
    if (below && (!beside || (fits(below, next) && is_better_below(beside, below)))) {
        put_new_line(printer->out, next.indent);
        put(printer->out, below);
    } else {
        put_char(printer->out, ' ');
        put(printer->out, beside ? beside : right->line);
    }
    put_char(printer->out, end);
    put_char(printer->out, '\n');
}

void print_binding(Printer *printer, const char *left, const Syntax *right, char end) {
    print_indent(printer);
    put(printer->out, left);
    print_right_side(printer, printer->indent + (int)strlen(left), right, end);
}

void print_constant(Printer *printer, const char *name, const Syntax *type, const char *value) {
    Buffer *out = printer->out;
    size_t start = out->length;
    print_indent(printer);
    put(out, "pub const ");
    put(out, name);
    put_char(out, ':');
    int column = (int)(out->length - start) + 1;
    Room here = {printer->indent, column, LINE_WIDTH - column - (int)strlen(" =")};
    const char *text = syntax_fit(printer->arena, type, here);
    if (text) {
        put_char(out, ' ');
    } else {
        text = syntax_fit(printer->arena, type, room_line(printer->indent + INDENT));
        put_new_line(out, printer->indent + INDENT);
    }
    put(out, text ? text : type->line);
    put(out, " =");
    print_right_side(printer, last_line_width(buffer_text(out) + start),
                     syntax_word(printer->arena, value), ';');
}

void print_newtype(Printer *printer, const char *name, const char *inner) {
    if (strlen("pub struct (pub );") + strlen(name) + strlen(inner) <= LINE_WIDTH) {
        putf(printer->out, "pub struct %s(pub %s);\n", name, inner);
    } else {
        putf(printer->out, "pub struct %s(\n    pub %s,\n);\n", name, inner);
    }
}

/* " -> type" from `column` on, or as if it began the line where it does not fit there. */
static const char *fit_result(Printer *printer, const Syntax *result, int column) {
    Room room = room_between(room_line(printer->indent), column + (int)strlen("-> "), 0);
    const char *text = syntax_fit(printer->arena, result, room);
    return text ? text : result->line;
}

void print_function(Printer *printer, const char *name, const SyntaxList *params,
                    const Syntax *result) {
    Buffer *out = printer->out;
    size_t start = out->length;
    print_indent(printer);
    put(out, "pub fn ");
    put(out, name);

    const char *result_text = result ? fit_result(printer, result, 0) : "";
    int after = result ? (int)(strlen(" -> ") + strlen(result_text)) : 0;
    int width = LINE_WIDTH - (int)(out->length - start) - after - (int)strlen(";");
    Room each = room_between(room_line(printer->indent + INDENT), 0, 1);
    const char *list = syntax_fit_params(printer->arena, params, width, each);
    if (!list) {
        each.width = INT32_MAX;
        list = syntax_fit_params(printer->arena, params, 0, each);
    }
    /* rustfmt leaves room for a brace after the result, though a declaration has none. */
    bool is_full = (int)strlen(list) == width && params->count > 0 && !strchr(list, '\n');
    bool splits_empty_list = params->count == 0 && width < (result ? 0 : 1);
    put(out, splits_empty_list ? "(\n    )" : list);
    if (result && strchr(result_text, '\n')) {
        result_text = fit_result(printer, result, last_line_width(buffer_text(out) + start) + 1);
    }
    if (result) {
        put(out, is_full ? "\n        -> " : " -> ");
        put(out, result_text);
    }
    put(out, ";\n");
}

const char *rust_quoted(Arena *arena, const char *text) {
    Buffer out = {0};
    put_char(&out, '"');
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at > '~') {
            putf(&out, "\\x%02x", *at);
        } else if (*at == '"' || *at == '\\') {
            putf(&out, "\\%c", *at);
        } else {
            put_char(&out, (char)*at);
        }
    }
    put_char(&out, '"');
    return buffer_finish(&out, arena);
}
