/* Text for a person to read: wrapped, and in colour if it goes to a terminal. */
#pragma once

#include "base/buffer.h"

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_RED, STYLE_GREEN, STYLE_CYAN } Style;

typedef struct {
    Buffer text;
    bool colour;
    size_t width, column;
} Page;

/* An empty page that suits standard output. */
Page page_new(void);

/* The text must hold no newline. */
void page_put(Page *page, Style style, const char *format, ...) PRINTF_LIKE(3);
void page_newline(Page *page);
/* Spaces up to that column. */
void page_tab(Page *page, size_t column);
/* Words, continued on new lines at `indent` where they do not fit. */
void page_wrap(Page *page, Style style, size_t indent, const char *text);
/* One piece of such text, which is not broken at its own spaces. */
void page_piece(Page *page, Style style, size_t indent, const char *word);

/* Writes the page to standard output and releases it. */
bool page_print(Page *page, Error *error);

/* "s" unless there is one. */
static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}
