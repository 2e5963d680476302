/* Doc comments. Nothing in a header's text may become markup, a link or a doctest. */
#include "base/text.h"
#include "emit/rust/print.h"

#include <limits.h>

#define CODE_MARGIN "    "
#define BULLET "- "

typedef enum { BLOCK_NONE, BLOCK_PARAGRAPH, BLOCK_LIST, BLOCK_CODE } Block;

/* A word, or a line up to its newline or terminator. */
typedef struct {
    const char *at, *end;
} Span;

/* The bytes of a space at `at`. Unicode's spaces count, which rustfmt trims, and so do the
 * controls of text direction, which rustc refuses in a comment. */
static size_t space_length(const char *at) {
    const unsigned char *byte = (const unsigned char *)at;
    if (byte[0] < 0xc2) {
        return byte[0] == ' ';
    }
    if (byte[0] == 0xc2) {
        return byte[1] <= 0xa0 ? 2 : 0;
    }
    if ((byte[0] & 0xf0) != 0xe0) {
        return 0;
    }
    unsigned code = (byte[0] & 0x0fU) << 12 | (byte[1] & 0x3fU) << 6 | (byte[2] & 0x3fU);
    bool is_space = code == 0x1680 || code == 0x205f || code == 0x3000 ||
                    (code >= 0x2000 && code <= 0x200b) || (code >= 0x2028 && code <= 0x202f) ||
                    (code >= 0x2066 && code <= 0x2069);
    return is_space ? 3 : 0;
}

static bool is_alphanumeric(char c) {
    return c != '_' && is_identifier_char(c);
}

/* Passes over what can end no word and start no web address, and past a line's first word needs no
 * escape. That is nearly all text, and docs are most of the crate. */
static inline const char *skip_plain(const char *start) {
    static const bool stops[UCHAR_MAX + 1] = {
        ['\0'] = 1, ['\n'] = 1, [' '] = 1, [0xc2] = 1, [0xe1] = 1, [0xe2] = 1, [0xe3] = 1,
        ['\\'] = 1, ['`'] = 1,  ['*'] = 1, ['['] = 1,  [']'] = 1,  ['<'] = 1,  ['&'] = 1,
        ['~'] = 1,  ['|'] = 1,  ['_'] = 1, ['-'] = 1,  [':'] = 1,
    };
    for (const char *at = start;; at++) {
        while (!stops[(unsigned char)*at]) {
            at++;
        }
        if (*at != '_' || at == start || !is_alphanumeric(at[-1]) || !is_alphanumeric(at[1])) {
            return at;
        }
    }
}

/* Takes the next word off `text`; false if there is none. */
static bool take_word(Span *text, Span *word) {
    for (size_t length; text->at < text->end && (length = space_length(text->at));) {
        text->at += length;
    }
    const char *start = text->at;
    while ((text->at = skip_plain(text->at)) < text->end && !space_length(text->at)) {
        text->at++;
    }
    *word = (Span){start, text->at};
    return start < text->at;
}

static bool needs_escape(Span word, const char *at, bool starts_line) {
    bool is_first = at == word.at;
    switch (*at) {
    case '\\':
    case '`':
    case '*':
    case '[':
    case ']':
    case '<':
    case '&':
    case '~':
    case '|':
        return true;
    case '_':
        return is_first || !is_alphanumeric(at[-1]) || !is_alphanumeric(at[1]);
    case '-':
        return is_first ? starts_line : at[-1] == '-';
    case '#':
    case '>':
    case '+':
    case '=':
    case ':':
        return is_first && starts_line;
    case '.':
    case ')':
        return starts_line && !is_first && at + 1 == word.end &&
               word.at + strspn(word.at, "0123456789") == at;
    default:
        return false;
    }
}

/* The length of the web address at `at`, without the punctuation after it; zero if none. */
static size_t address_length(const char *at) {
    if (!starts_with(at, "http://") && !starts_with(at, "https://")) {
        return 0;
    }
    size_t length = 0;
    while (is_identifier_char(at[length]) || (at[length] && strchr("-@:%.+~#=?&/", at[length]))) {
        length++;
    }
    while (strchr(":.?", at[length - 1])) {
        length--;
    }
    return length;
}

static void put_word(Buffer *out, Span word, bool starts_line) {
    const char *written = word.at;
    bool is_plain = *word.at >= 'A' && skip_plain(word.at) == word.end;
    for (const char *at = word.at; !is_plain && at < word.end; at++) {
        size_t address = *at == 'h' && at[1] == 't' ? address_length(at) : 0;
        if (address) {
            putf(out, "%.*s<%.*s>", (int)(at - written), written, (int)address, at);
            written = at + address;
            at = written - 1;
        } else if (needs_escape(word, at, starts_line)) {
            put_n(out, written, (size_t)(at - written));
            put_char(out, '\\');
            written = at;
        }
    }
    put_n(out, written, (size_t)(word.end - written));
}

/* Copies the plain words that come next, as far as `room` bytes. */
static void put_plain_words(Buffer *out, Span *text, ptrdiff_t room) {
    const char *end = text->at;
    while (*end == ' ') {
        const char *next = skip_plain(end + 1);
        if (next == end + 1 || next - text->at > room || (*next != ' ' && next != text->end)) {
            break;
        }
        end = next;
    }
    put_n(out, text->at, (size_t)(end - text->at));
    text->at = end;
}

/* Fills lines with words. The first line starts with `lead`, the rest with `margin`. */
static void print_prose(Printer *printer, Span text, const char *lead, const char *margin) {
    Buffer *out = printer->out;
    size_t line_start = out->length;
    print_indent(printer);
    put(out, "///");
    put(out, lead);
    bool starts_line = true;
    for (Span word; take_word(&text, &word); starts_line = false) {
        size_t width = out->length - line_start + 1 + (size_t)(word.end - word.at);
        if (!starts_line && width > LINE_WIDTH) {
            put_char(out, '\n');
            line_start = out->length;
            print_indent(printer);
            put(out, "///");
            put(out, margin);
            starts_line = true;
        }
        put_char(out, ' ');
        put_word(out, word, starts_line);
        put_plain_words(out, &text, LINE_WIDTH - (ptrdiff_t)(out->length - line_start));
    }
    put_char(out, '\n');
}

static void print_code_line(Printer *printer, Span text) {
    print_indent(printer);
    put(printer->out, "///");
    const char *written = text.at - 1;
    for (Span word; take_word(&text, &word); written = word.end) {
        put_spaces(printer->out, (int)(word.at - written));
        put_n(printer->out, word.at, (size_t)(word.end - word.at));
    }
    put_char(printer->out, '\n');
}

/* More backticks than any run of them in the text. */
static const char *fence_for(Arena *arena, const char *text) {
    size_t length = strlen("```");
    while ((text = strchr(text, '`'))) {
        size_t run = strspn(text, "`");
        length = run >= length ? run + 1 : length;
        text += run;
    }
    char *fence = memset(arena_alloc(arena, length + 1), '`', length);
    return arena_format(arena, "/// %s", fence);
}

static Block block_of(Span line) {
    Span rest = line;
    Span word;
    return !take_word(&rest, &word)            ? BLOCK_NONE
           : starts_with(line.at, CODE_MARGIN) ? BLOCK_CODE
           : starts_with(line.at, BULLET)      ? BLOCK_LIST
                                               : BLOCK_PARAGRAPH;
}

static void print_block_line(Printer *printer, Block block, Span line) {
    if (block == BLOCK_CODE) {
        print_code_line(printer, (Span){line.at + strlen(CODE_MARGIN), line.end});
    } else if (block == BLOCK_LIST) {
        print_prose(printer, (Span){line.at + strlen(BULLET), line.end}, " -", "  ");
    } else {
        print_prose(printer, line, "", "");
    }
}

void print_doc(Printer *printer, const char *doc) {
    const char *fence = NULL;
    Block open = BLOCK_NONE;
    bool after_blank = false;
    for (const char *at = doc; at && *at;) {
        Span line = {at, strchrnul(at, '\n')};
        Block block = block_of(line);
        at = line.end + (*line.end == '\n');
        if (block == BLOCK_NONE) {
            after_blank = true;
            continue;
        }
        if (open == BLOCK_CODE && block != BLOCK_CODE) {
            print_line(printer, fence);
        }
        if (open != BLOCK_NONE && (after_blank || block != open || block == BLOCK_PARAGRAPH)) {
            print_line(printer, "///");
        }
        if (block == BLOCK_CODE && open != BLOCK_CODE) {
            fence = fence ? fence : fence_for(printer->arena, doc);
            print_line(printer, arena_format(printer->arena, "%stext", fence));
        }
        print_block_line(printer, block, line);
        open = block;
        after_blank = false;
    }
    if (open == BLOCK_CODE) {
        print_line(printer, fence);
    }
}

void print_doc_item(Printer *printer, const char *name, const char *doc) {
    char *text = arena_copy(printer->arena, doc);
    for (char *at = text; (at = strchr(at, '\n'));) {
        *at = ' ';
    }
    const char *lead = arena_format(printer->arena, " - `%s`:", name);
    print_prose(printer, (Span){text, text + strlen(text)}, lead, "  ");
}
