#include "inject/memory.h"

#include <pthread.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum { PAGE = 4096 };

bool memory_read_by_kernel(void *to, const void *from, size_t size) {
    struct iovec local = {to, size};
    struct iovec remote = {(void *)from, size};
    return process_vm_readv(getpid(), &local, 1, &remote, 1, 0) == (ssize_t)size;
}

static void find_stack(Readable *readable) {
    pthread_attr_t attributes;
    void *bottom;
    size_t size;
    readable->stack_is_known = true;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) {
        return;
    }
    if (pthread_attr_getstack(&attributes, &bottom, &size) == 0) {
        readable->stack_bottom = (uintptr_t)bottom;
        readable->stack_top = (uintptr_t)bottom + size;
    }
    pthread_attr_destroy(&attributes);
}

/* Whether the bytes lie between this function's frame and the top of the thread's stack, which is
 * always readable. On a coroutine's own stack this is false. */
static bool is_in_live_frames(Readable *readable, uintptr_t address, size_t size) {
    if (!readable->stack_is_known) {
        find_stack(readable);
    }
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    return frame >= readable->stack_bottom && address >= frame && address < readable->stack_top &&
           size <= readable->stack_top - address;
}

/* Not memcpy: text is read past its end, which a program's AddressSanitizer would report. */
__attribute__((no_sanitize("address"))) static void copy(char *to, const volatile char *from,
                                                         size_t size) {
    for (size_t i = 0; i < size; i++) {
        to[i] = from[i];
    }
}

bool memory_read(Readable *readable, void *to, const void *from, size_t size, bool accepted) {
    uintptr_t address = (uintptr_t)from;
    if (address < PAGE) {
        return false;
    }
    /* Skip the system call if the page was readable before and CUDA has just accepted the pointer.
     * One of those is not enough: the page may have been unmapped since, and CUDA succeeds without
     * looking at some pointers. */
    uintptr_t *known = &readable->pages[address / PAGE % REMEMBERED_PAGES];
    if (is_in_live_frames(readable, address, size) ||
        (accepted && *known == address / PAGE && size <= PAGE - address % PAGE)) {
        copy(to, from, size);
        return true;
    }
    bool was_read = memory_read_by_kernel(to, from, size);
    *known = was_read && size > 0 ? address / PAGE : 0;
    return was_read;
}

size_t memory_text_size(Readable *readable, const char *text, size_t limit, bool accepted) {
    size_t size = 0;
    for (char first; size < limit && memory_read(readable, &first, text + size, 1, accepted);) {
        size_t room = PAGE - (uintptr_t)(text + size) % PAGE;
        room = room < limit - size ? room : limit - size;
        size_t length = strnlen(text + size, room);
        if (length < room) {
            return size + length + 1;
        }
        size += room;
    }
    return size;
}
