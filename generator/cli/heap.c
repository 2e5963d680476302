/* A run touches some 12,000 fresh pages, and faulting them in one by one took a tenth of its
 * time. So all threads share one heap, which stays in place and is backed by huge pages. */
#include "cli/heap.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE_SIZE = 2 << 20, HEAP_SIZE = 30 << 20, LARGE_BLOCK_SIZE = 512 << 10 };

void prepare_heap(void) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, HEAP_SIZE + HUGE_PAGE_SIZE);
    mallopt(M_TRIM_THRESHOLD, -1);
    void *heap = aligned_alloc(HUGE_PAGE_SIZE, HEAP_SIZE - HUGE_PAGE_SIZE);
    madvise(heap, HEAP_SIZE - HUGE_PAGE_SIZE, MADV_HUGEPAGE);
    free(heap);
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_SIZE); /* past the heap, these grow without a copy */
#endif
}
