/* Splits C, C++ and CUDA source into tokens, with no preprocessing. Comments are dropped, and a
 * string is one token, so that a name inside either is never taken for a use. */
#pragma once

#include "base/file.h"

typedef struct {
    const char *text; /* not terminated */
    size_t length, line;
    bool starts_line; /* of the preprocessor's lines, which a backslash or a comment continues */
} Token;

typedef LIST(Token) TokenList;

/* The list ends with an empty token that starts a line. */
TokenList split_tokens(Arena *arena, const TextFile *file);

bool token_is(const Token *token, const char *text);
bool token_is_name(const Token *token);
