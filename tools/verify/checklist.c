#include "checklist.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* The whole list is mapped at once; pages that stay unused cost no memory. */
enum { ITEM_LIMIT = 1 << 14 };

void die(const char *what) {
    fprintf(stderr, "cudesc-verify: %s: %s\n", what, strerror(errno));
    exit(2);
}

void checklist_open(Checklist *checklist) {
    checklist->count = 0;
    checklist->items = mmap(NULL, ITEM_LIMIT * sizeof(Item), PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (checklist->items == MAP_FAILED) {
        die("cannot map memory");
    }
}

void checklist_close(Checklist *checklist) {
    munmap(checklist->items, ITEM_LIMIT * sizeof(Item));
}

void checklist_add(Checklist *checklist, Item item, const char *format, ...) {
    if (checklist->count == ITEM_LIMIT) {
        errno = E2BIG;
        die("cannot list the checks");
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item.name, sizeof item.name, format, arguments);
    va_end(arguments);
    checklist->items[checklist->count++] = item;
}

void list_all_checks(Checklist *checklist) {
    list_name_checks(checklist);
    list_attribute_checks(checklist);
    list_shared_memory_launch_checks(checklist);
    list_mirror_checks(checklist);
    list_activity_checks(checklist);
    list_memcpy_node_checks(checklist);
    list_cublaslt_checks(checklist);
    list_cudnn_checks(checklist);
    /* These come last: they jump out of calls halfway, which leaves CUDA unfit for real work. */
    list_parameter_checks(checklist);
}

bool in_group(const Item *item, const char *group) {
    return !group || strcmp(item->group, group) == 0;
}

bool starts_group(const Checklist *checklist, const Item *item) {
    const Item *first = checklist->items;
    while (!in_group(first, item->group)) {
        first++;
    }
    return first == item;
}

size_t count_items(const Checklist *checklist, const char *group, Status status) {
    size_t count = 0;
    for (const Item *item = checklist->items; item < checklist->items + checklist->count; item++) {
        count += !item->is_search && item->status == status && in_group(item, group);
    }
    return count;
}

void conclude(Item *item, Status status, const char *format, ...) {
    if (item->status == MISMATCH) {
        return;
    }
    item->status = status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->detail, sizeof item->detail, format, arguments);
    va_end(arguments);
}

void remark(Item *item, const char *format, ...) {
    char text[sizeof item->detail];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    size_t length = strlen(item->detail);
    size_t room = sizeof item->detail - length;
    if (snprintf(item->detail + length, room, "%s%s", length ? ", " : "", text) >= (int)room) {
        memset(item->detail + sizeof item->detail - 4, '.', 3);
    }
}
