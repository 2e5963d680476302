#include "docs/page.h"

#include <stdint.h>

void page_break(Page *page, Block block) {
    page->next = block;
    page->label = NULL;
}

void page_space(Page *page) {
    page->space = page->space ? page->space : " ";
}

static void start_block(Page *page, Block block) {
    if (page->text.length) {
        put(&page->text, block == page->current && block != BLOCK_PARAGRAPH ? "\n" : "\n\n");
    }
    put(&page->text, block == BLOCK_ITEM ? "- " : block == BLOCK_CODE ? "    " : "");
    page->current = block;
    page->next = BLOCK_NONE;
    page->space = NULL;
}

void page_word(Page *page, const char *word, size_t length) {
    if (length == 0) {
        return;
    }
    if (page->next || !page->current) {
        start_block(page, page->next ? page->next : BLOCK_PARAGRAPH);
        put(&page->text, page->label ? page->label : "");
        page->label = NULL;
    } else if (page->space) {
        put(&page->text, page->space);
    }
    page->space = NULL;
    put_n(&page->text, word, length);
}

static const char *end_of_line(const char *line, const char *end) {
    const char *newline = memchr(line, '\n', (size_t)(end - line));
    return newline ? newline : end;
}

static size_t shared_indent(const char *code, const char *end) {
    size_t least = SIZE_MAX;
    for (const char *line = code; line < end; line = end_of_line(line, end) + 1) {
        size_t indent = strspn(line, " ");
        least = line + indent < end_of_line(line, end) && indent < least ? indent : least;
    }
    return least;
}

void page_code(Page *page, const char *code, size_t length) {
    const char *end = code + length;
    size_t indent = shared_indent(code, end);
    for (const char *line = code; line < end; line = end_of_line(line, end) + 1) {
        size_t width = (size_t)(end_of_line(line, end) - line);
        while (width > 0 && line[width - 1] == ' ') {
            width--;
        }
        if (width > 0) {
            start_block(page, BLOCK_CODE);
            put_n(&page->text, line + indent, width - indent);
        }
    }
    page_break(page, BLOCK_PARAGRAPH);
}
