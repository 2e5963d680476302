#include "show/page.h"

#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { NARROWEST = 40, WIDEST = 100 };

static const char *const escapes[] = {
    [STYLE_PLAIN] = "\033[0m", [STYLE_BOLD] = "\033[1m",   [STYLE_DIM] = "\033[2m",
    [STYLE_RED] = "\033[31m",  [STYLE_GREEN] = "\033[32m", [STYLE_CYAN] = "\033[36m",
};

Page page_new(void) {
    const char *no_color = getenv("NO_COLOR");
    Page page = {.width = WIDEST};
    page.colour =
        isatty(STDOUT_FILENO) && !(no_color && *no_color) && !text_equal(getenv("TERM"), "dumb");
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col >= NARROWEST &&
        window.ws_col < WIDEST) {
        page.width = window.ws_col;
    }
    return page;
}

static void put_styled(Page *page, Style style, const char *text, size_t length) {
    bool styled = page->colour && style != STYLE_PLAIN;
    put(&page->text, styled ? escapes[style] : "");
    put_n(&page->text, text, length);
    put(&page->text, styled ? escapes[STYLE_PLAIN] : "");
    page->column += length;
}

void page_put(Page *page, Style style, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    put_styled(page, style, allocated(length < 0 ? NULL : text), (size_t)length);
    free(text);
}

void page_newline(Page *page) {
    put_char(&page->text, '\n');
    page->column = 0;
}

void page_tab(Page *page, size_t column) {
    for (; page->column < column; page->column++) {
        put_char(&page->text, ' ');
    }
}

static void put_word(Page *page, Style style, size_t indent, const char *word, size_t length) {
    if (page->column > indent && page->column + 1 + length > page->width) {
        page_newline(page);
    }
    page_tab(page, page->column > indent ? page->column + 1 : indent);
    put_styled(page, style, word, length);
}

void page_piece(Page *page, Style style, size_t indent, const char *word) {
    put_word(page, style, indent, word, strlen(word));
}

void page_wrap(Page *page, Style style, size_t indent, const char *text) {
    while (*(text += strspn(text, " "))) {
        size_t length = strcspn(text, " ");
        put_word(page, style, indent, text, length);
        text += length;
    }
}

bool page_print(Page *page, Error *error) {
    bool ok = fputs(buffer_text(&page->text), stdout) >= 0 && fflush(stdout) == 0;
    if (!ok) {
        error_set(error, "cannot write to standard output: %s", strerror(errno));
    }
    buffer_free(&page->text);
    return ok;
}
