/* Lays a doc out as paragraphs, list items and lines of code. */
#pragma once

#include "base/buffer.h"

typedef enum { BLOCK_NONE, BLOCK_PARAGRAPH, BLOCK_ITEM, BLOCK_CODE } Block;

/* A break or space is only noted, and written when the next word comes. So markup that turns out
 * to hold no text leaves no blank lines behind. */
typedef struct {
    Buffer text;
    Block current, next;
    const char *label; /* goes before the next word, if one comes */
    const char *space;
} Page;

void page_break(Page *page, Block block);
void page_space(Page *page);
void page_word(Page *page, const char *word, size_t length);
/* Lines of code, without the indent that they share. */
void page_code(Page *page, const char *code, size_t length);
