#include "base/arena.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { BLOCK_SIZE = 256 * 1024, FIRST_CAPACITY = 4 };
enum { HUGE_PAGE_SIZE = 2 << 20, HUGE_BLOCK_SIZE = 2 * HUGE_PAGE_SIZE, LARGE_ARENA = 8 << 20 };

struct ArenaBlock {
    ArenaBlock *previous;
    max_align_t data[];
};

static char *add_block(Arena *arena, size_t size) {
    ArenaBlock *block = allocated(calloc(1, sizeof *block + size));
    block->previous = arena->blocks;
    arena->blocks = block;
    return (char *)block->data;
}

/* An arena that has grown large goes on in huge pages: the kernel then stops the program once for
 * each 2 MB that it touches, not for each 4 KB. */
static void refill(Arena *arena) {
    bool is_large = arena->total >= LARGE_ARENA;
    arena->left = is_large ? HUGE_BLOCK_SIZE : BLOCK_SIZE;
    if (is_large) {
        ArenaBlock *block = allocated(aligned_alloc(HUGE_PAGE_SIZE, HUGE_BLOCK_SIZE));
        madvise(block, HUGE_BLOCK_SIZE, MADV_HUGEPAGE);
        memset(block, 0, HUGE_BLOCK_SIZE);
        block->previous = arena->blocks;
        arena->blocks = block;
        arena->next = (char *)block->data;
        arena->left -= sizeof *block;
    } else {
        arena->next = add_block(arena, BLOCK_SIZE);
    }
    arena->total += arena->left;
}

void *arena_alloc(Arena *arena, size_t size) {
#ifdef CUDESC_SANITIZE /* ASan guards only the ends of blocks */
    return add_block(arena, size);
#endif
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (size > BLOCK_SIZE / 4) {
        return add_block(arena, size);
    }
    if (!arena->next || size > arena->left) {
        refill(arena);
    }
    void *memory = arena->next;
    arena->next += size;
    arena->left -= size;
    return memory;
}

char *arena_copy_n(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *arena_copy(Arena *arena, const char *text) {
    return arena_copy_n(arena, text, strlen(text));
}

Arena *arena_branch(Arena *arena) {
    Arena *branch = NEW(arena, Arena);
    branch->sibling = arena->branch;
    arena->branch = branch;
    return branch;
}

void arena_free(Arena *arena) {
    for (Arena *branch = arena->branch; branch;) {
        Arena *sibling = branch->sibling;
        arena_free(branch);
        branch = sibling;
    }
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->previous;
        free(block);
    }
    *arena = (Arena){0};
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity) {
        return items;
    }
    *capacity = count ? count * 2 : FIRST_CAPACITY;
    void *larger = arena_alloc(arena, *capacity * item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}

void sort_items(void *items, size_t count, size_t size,
                int (*compare)(const void *, const void *)) {
    /* Most lists are sorted already, which is much cheaper to see than to bring about. */
    for (size_t i = 1; i < count; i++) {
        if (compare((char *)items + (i - 1) * size, (char *)items + i * size) > 0) {
            qsort(items, count, size, compare);
            return;
        }
    }
}
