#include "model/syntax.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>

#define DIGITS "0123456789"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define WORD LOWER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS

/* Sorted. */
static const char *const keywords[] = {
    "_Alignas",  "_Alignof",       "_Atomic",       "_Bool",   "_Complex", "_Generic", "_Imaginary",
    "_Noreturn", "_Static_assert", "_Thread_local", "auto",    "break",    "case",     "char",
    "const",     "continue",       "default",       "do",      "double",   "else",     "enum",
    "extern",    "float",          "for",           "goto",    "if",       "inline",   "int",
    "long",      "register",       "restrict",      "return",  "short",    "signed",   "sizeof",
    "static",    "struct",         "switch",        "typedef", "union",    "unsigned", "void",
    "volatile",  "while",
};

static const char *const scalar_words[] = {"_Bool", "__int128", "char",  "double", "float",
                                           "int",   "long",     "short", "signed", "unsigned"};

static bool is_made_of(const char *text, const char *characters) {
    return *text && !text[strspn(text, characters)];
}

bool is_name(const char *text) {
    return is_identifier(text) &&
           !bsearch(&text, keywords, COUNT_OF(keywords), sizeof *keywords, compare_strings);
}

bool is_member_path(const char *text) {
    return is_made_of(text, WORD ".");
}

static size_t scalar_word_length(const char *text) {
    size_t length = strcspn(text, " ");
    for (size_t i = 0; i < COUNT_OF(scalar_words); i++) {
        if (strlen(scalar_words[i]) == length && starts_with(text, scalar_words[i])) {
            return length;
        }
    }
    return 0;
}

bool is_scalar_spelling(const char *text) {
    const char *at = text;
    for (size_t length; (length = scalar_word_length(at)) > 0; at += length + 1) {
        if (!at[length]) {
            return true;
        }
    }
    return is_name(text);
}

bool is_bytes_spelling(const char *text) {
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth < 0 || !strchr(depth ? WORD " ()*,[]" : WORD " )", *at)) {
            return false;
        }
    }
    return depth == 0 && is_identifier_char(*text);
}

bool is_version(const char *text) {
    size_t major = strspn(text, DIGITS);
    return major > 0 && text[major] == '.' && is_made_of(text + major + 1, DIGITS) &&
           strlen(text) <= strlen("999.99");
}

bool is_triple(const char *text) {
    return is_made_of(text, WORD ".-") && strchr(text, '-');
}

bool is_system_header_name(const char *text) {
    return islower((unsigned char)*text) && is_made_of(text, LOWER_CASE DIGITS "_-/.") &&
           !strstr(text, "..") && !strstr(text, "//");
}

bool is_api_name(const char *text) {
    return islower((unsigned char)*text) && is_made_of(text, LOWER_CASE DIGITS "-");
}

/* Whether it stays on its line of a directive, and inside a comment. */
static bool is_one_line(const char *text) {
    for (const char *at = text; *at; at++) {
        if (iscntrl((unsigned char)*at)) {
            return false;
        }
    }
    return !strstr(text, "/*") && !strstr(text, "*/") && !strstr(text, "?\?/");
}

bool is_header_name(const char *text) {
    return *text && *text != '/' && !strstr(text, "../") && !strpbrk(text, "\"<>\\") &&
           is_one_line(text);
}

bool is_define(const char *text) {
    const char *rest = text + strspn(text, WORD);
    if (rest == text || isdigit((unsigned char)*text)) {
        return false;
    }
    if (*rest == '(') {
        rest += 1 + strspn(rest + 1, WORD ",. ");
        if (*rest++ != ')') {
            return false;
        }
    }
    const char *backslash = strrchr(rest, '\\');
    bool continues = backslash && !backslash[1 + strspn(backslash + 1, " ")];
    return (!*rest || *rest == '=') && !continues && is_one_line(rest);
}
