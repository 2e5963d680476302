/* A comment's text without its delimiters and margin of stars. */
#pragma once

#include "base/buffer.h"
#include "docs/comments.h"

/* Appends valid UTF-8 in which each line ends with a newline, the only control character. */
void put_comment_body(Buffer *out, Comment comment);
