/* Makes fresh memory cheaper, which saves about a sixth of a run's CPU time.
 *
 * The kernel stops a program at its first touch of each 4 KB page, and parsing CUDA's headers
 * touches some 12,000 of them. So we take one large block beforehand, ask for it to be made of
 * 2 MB pages, and free it again. malloc is told to keep that block, and to serve every thread from
 * it, so later allocations, libclang's too, cost one stop for each 2 MB. */
#include "cli/heap.h"

#include <limits.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE_SIZE = 2 << 20, LARGE_BLOCK_SIZE = 512 << 10 };

void prepare_heap(size_t mebibytes) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TRIM_THRESHOLD, -1);
    mallopt(M_MMAP_MAX, 0); /* so that the block comes from the heap */
    void *heap = aligned_alloc(HUGE_PAGE_SIZE, mebibytes << 20);
    madvise(heap, mebibytes << 20, MADV_HUGEPAGE);
    free(heap);
    mallopt(M_MMAP_MAX, INT_MAX);
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_SIZE); /* so that realloc need not copy large blocks */
#endif
}
