/* Doc comments. The name of an item becomes a link to it. Nothing else in a header's text may
 * become markup, and nothing a doctest. */
#include "emit/rust/markdown.h"

#include "base/text.h"

#include <limits.h>
#include <stdlib.h>

#define CODE_MARGIN "    "
#define BULLET "- "

enum { DOC_WIDTH = 92 };

typedef enum { BLOCK_NONE, BLOCK_PARAGRAPH, BLOCK_LIST, BLOCK_CODE } Block;

/* A word, or a line up to its newline or terminator. */
typedef struct {
    const char *at, *end;
} Span;

/* The bytes of a space at `at`. Unicode's spaces count, and so do the controls of text direction,
 * which rustc refuses in a comment. */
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

/* Skips letters, digits and other harmless bytes. It stops at whatever might end a word, need an
 * escape or be the colon of a web address. */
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

/* Writes a word such as "(cuInit)," with a link, if it holds a name that has one. */
static bool put_link(Buffer *out, const Links *links, Span word) {
    const char *name = word.at + (*word.at == '(');
    const char *end = name;
    bool is_ordinary = true; /* "Note" and "size" are English, whatever else has those names */
    for (; is_identifier_char(*end); end++) {
        is_ordinary &= end == name || (*end >= 'a' && *end <= 'z');
    }
    const char *path = links && !is_ordinary ? map_get_n(links, name, (size_t)(end - name)) : NULL;
    if (!path || end + strspn(end, "(),.;") < word.end) {
        return false;
    }
    put(out, name > word.at ? "([`" : "[`");
    put_n(out, name, (size_t)(end - name));
    put(out, "`]");
    if (*path) {
        putf(out, "(%s)", path);
    }
    put(out, *end == '(' ? "\\" : "");
    put_n(out, end, (size_t)(word.end - end));
    return true;
}

/* Fills lines with words. The first line has begun; the rest start with `margin`. */
static void put_prose(Buffer *out, const Links *links, Span text, const char *margin) {
    size_t line_start = out->length;
    bool starts_line = true;
    for (Span word; take_word(&text, &word); starts_line = false) {
        if (!starts_line && out->length - line_start + (size_t)(word.end - word.at) > DOC_WIDTH) {
            put(out, "\n///");
            line_start = out->length;
            put(out, margin);
            starts_line = true;
        }
        put_char(out, ' ');
        if (!put_link(out, links, word)) {
            put_word(out, word, starts_line);
        }
    }
    put_char(out, '\n');
}

static void put_code_line(Buffer *out, Span text) {
    const char *written = text.at - 1;
    for (Span word; take_word(&text, &word); written = word.end) {
        putf(out, "%*s%.*s", (int)(word.at - written), "", (int)(word.end - word.at), word.at);
    }
    put_char(out, '\n');
}

/* More backticks than any run of them in the text. */
static void put_fence(Buffer *out, const char *text, const char *language) {
    size_t length = strlen("```");
    while ((text = strchr(text, '`'))) {
        size_t run = strspn(text, "`");
        length = run >= length ? run + 1 : length;
        text += run;
    }
    for (put(out, "/// "); length > 0; length--) {
        put_char(out, '`');
    }
    putf(out, "%s\n", language);
}

static Block block_of(Span line) {
    Span rest = line;
    Span word;
    return !take_word(&rest, &word)            ? BLOCK_NONE
           : starts_with(line.at, CODE_MARGIN) ? BLOCK_CODE
           : starts_with(line.at, BULLET)      ? BLOCK_LIST
                                               : BLOCK_PARAGRAPH;
}

static void put_block_line(Buffer *out, const Links *links, Block block, Span line) {
    put(out, block == BLOCK_LIST ? "/// -" : "///");
    if (block == BLOCK_CODE) {
        put_code_line(out, (Span){line.at + strlen(CODE_MARGIN), line.end});
    } else if (block == BLOCK_LIST) {
        put_prose(out, links, (Span){line.at + strlen(BULLET), line.end}, "  ");
    } else {
        put_prose(out, links, line, "");
    }
}

void put_doc(Buffer *out, const Links *links, const char *doc) {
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
            put_fence(out, doc, "");
        }
        if (open != BLOCK_NONE && (after_blank || block != open || block == BLOCK_PARAGRAPH)) {
            put(out, "///\n");
        }
        if (block == BLOCK_CODE && open != BLOCK_CODE) {
            put_fence(out, doc, "text");
        }
        put_block_line(out, links, block, line);
        open = block;
        after_blank = false;
    }
    if (open == BLOCK_CODE) {
        put_fence(out, doc, "");
    }
}

void put_doc_item(Buffer *out, const Links *links, const char *name, const char *doc) {
    char *text = allocated(strdup(doc));
    for (char *at = text; (at = strchr(at, '\n'));) {
        *at = ' ';
    }
    putf(out, "/// - `%s`:", name);
    put_prose(out, links, (Span){text, text + strlen(text)}, "  ");
    free(text);
}
