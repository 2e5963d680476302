#include "program/tokens.h"

#include "base/text.h"

#include <ctype.h>

enum { LONGEST_RAW_DELIMITER = 16 };

bool token_is(const Token *token, const char *text) {
    return token->length == strlen(text) && memcmp(token->text, text, token->length) == 0;
}

bool token_is_name(const Token *token) {
    return token->length && is_identifier_char(*token->text) &&
           !isdigit((unsigned char)*token->text);
}

/* The length of the line ending at `at`: LF, CRLF or CR. Zero if there is none. */
static size_t newline_length(const char *at) {
    return starts_with(at, "\r\n") ? 2 : *at == '\n' || *at == '\r';
}

static size_t splice_length(const char *at) {
    return *at == '\\' && newline_length(at + 1) ? 1 + newline_length(at + 1) : 0;
}

/* Up to the closing `quote`, or to the line's end. A line comment has no quote. */
static const char *skip_to(const char *at, const char *end, char quote) {
    while (at < end && !newline_length(at)) {
        if (quote && *at == quote) {
            return at + 1;
        }
        bool is_escape = quote && *at == '\\' && at + 1 < end;
        at += splice_length(at) ? splice_length(at) : is_escape ? 2 : 1;
    }
    return at;
}

static const char *skip_past(const char *at, const char *end, const char *closing, size_t length) {
    const char *found = memmem(at, (size_t)(end - at), closing, length);
    return found ? found + length : end;
}

/* From the quote of R"tag(...)tag", in which programs keep their kernels for NVRTC. */
static const char *skip_raw_string(const char *quote, const char *end) {
    char closing[LONGEST_RAW_DELIMITER + 2] = ")";
    size_t length = strcspn(quote + 1, "( \r\n");
    if (length > LONGEST_RAW_DELIMITER || quote[1 + length] != '(') {
        return quote;
    }
    memcpy(closing + 1, quote + 1, length);
    closing[length + 1] = '"';
    return skip_past(quote, end, closing, length + 2);
}

static const char *skip_word(const char *start, const char *end) {
    bool is_number = isdigit((unsigned char)*start);
    const char *at = start;
    while (is_identifier_char(*at) || (is_number && (*at == '.' || *at == '\''))) {
        at++;
    }
    bool is_raw = *at == '"' && at[-1] == 'R' && at - start <= (ptrdiff_t)strlen("u8R");
    return is_raw ? skip_raw_string(at, end) : at;
}

static const char *skip_token(const char *at, const char *end) {
    static const char *const pairs[] = {"->", "::", "##", "&&", "||", "==", "!=", "<=", ">="};
    if (is_identifier_char(*at)) {
        return skip_word(at, end);
    }
    if (*at == '"' || *at == '\'') {
        return skip_to(at + 1, end, *at);
    }
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (at[0] == pairs[i][0] && at[1] == pairs[i][1]) {
            return at + 2;
        }
    }
    return at + 1;
}

/* Skips one space, line ending or comment; or nothing, if a token starts here. */
static const char *skip_blank(const char *at, const char *end) {
    if (at[0] == '/' && at[1] == '/') {
        return skip_to(at, end, '\0');
    }
    if (at[0] == '/' && at[1] == '*') {
        return skip_past(at + 2, end, "*/", 2);
    }
    return at + (splice_length(at) ? splice_length(at) : !*at || isspace((unsigned char)*at));
}

static size_t count_lines(const char *at, const char *end) {
    size_t count = 0;
    for (; at < end; at++) {
        count += newline_length(at) == 1; /* so CRLF counts once, at its LF */
    }
    return count;
}

TokenList split_tokens(Arena *arena, const TextFile *file) {
    TokenList tokens = {0};
    const char *end = file->text + file->length;
    size_t line = 1;
    bool starts_line = true;
    for (const char *at = file->text, *next; at < end; at = next) {
        next = skip_blank(at, end);
        if (next == at) {
            next = skip_token(at, end);
            LIST_PUSH(arena, &tokens, ((Token){at, (size_t)(next - at), line, starts_line}));
            starts_line = false;
        }
        starts_line |= newline_length(at) > 0;
        line += count_lines(at, next);
    }
    LIST_PUSH(arena, &tokens, ((Token){end, 0, line, true}));
    return tokens;
}
