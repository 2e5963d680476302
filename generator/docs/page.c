#include "docs/page.h"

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

void page_code(Page *page, const char *line, size_t length) {
    while (length > 0 && line[length - 1] == ' ') {
        length--;
    }
    if (length > 0) {
        start_block(page, BLOCK_CODE);
        put_n(&page->text, line, length);
    }
    page_break(page, BLOCK_PARAGRAPH);
}
