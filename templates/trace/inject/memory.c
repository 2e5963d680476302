#include "inject/memory.h"

#include <pthread.h>
#include <stdint.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum { PAGE = 4096, REMEMBERED_PAGES = 8 };

static _Thread_local struct {
    bool stack_is_known;
    uintptr_t stack_bottom, stack_top;
    uintptr_t pages[REMEMBERED_PAGES]; /* that the kernel has let this thread read */
} thread;

static void find_stack(void) {
    pthread_attr_t attributes;
    void *bottom;
    size_t size;
    thread.stack_is_known = true;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) {
        return;
    }
    if (pthread_attr_getstack(&attributes, &bottom, &size) == 0) {
        thread.stack_bottom = (uintptr_t)bottom;
        thread.stack_top = (uintptr_t)bottom + size;
    }
    pthread_attr_destroy(&attributes);
}

/* Most arguments are in the callers' frames. On a coroutine's stack, those cannot be told. */
static bool is_in_live_frames(uintptr_t address, size_t size) {
    if (!thread.stack_is_known) {
        find_stack();
    }
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    return frame >= thread.stack_bottom && address >= frame && address < thread.stack_top &&
           size <= thread.stack_top - address;
}

static uintptr_t *page_slot(uintptr_t address) {
    return &thread.pages[address / PAGE % REMEMBERED_PAGES];
}

/* Neither is proof alone: a page may have been unmapped since, and CUDA ignores some pointers. */
static bool is_accepted_on_known_page(const Accepted *call, uintptr_t address, size_t size) {
    if (!call || address < PAGE || *page_slot(address) != address / PAGE ||
        size > PAGE - address % PAGE) {
        return false;
    }
    for (size_t offset = 0; offset + sizeof address <= call->size; offset += sizeof address) {
        if (memcmp((const char *)call->params + offset, &address, sizeof address) == 0) {
            return true;
        }
    }
    return false;
}

/* Not memcpy: text is read past its end, which a program's AddressSanitizer would report. */
__attribute__((no_sanitize("address"))) static void copy(char *to, const volatile char *from,
                                                         size_t size) {
    for (size_t i = 0; i < size; i++) {
        to[i] = from[i];
    }
}

bool memory_read(void *context, void *to, const void *from, size_t size) {
    uintptr_t address = (uintptr_t)from;
    if (is_in_live_frames(address, size) || is_accepted_on_known_page(context, address, size)) {
        copy(to, from, size);
        return true;
    }
    struct iovec local = {to, size};
    struct iovec remote = {(void *)from, size};
    bool was_read = process_vm_readv(getpid(), &local, 1, &remote, 1, 0) == (ssize_t)size;
    *page_slot(address) = was_read && size > 0 ? address / PAGE : 0;
    return was_read;
}
