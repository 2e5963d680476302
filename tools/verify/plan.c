#include "plan.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* Only the pages in use take memory. */
enum { ITEM_LIMIT = 1 << 14 };

void die(const char *what) {
    fprintf(stderr, "cudesc-verify: %s: %s\n", what, strerror(errno));
    exit(2);
}

void plan_open(Plan *plan) {
    plan->count = 0;
    plan->items = mmap(NULL, ITEM_LIMIT * sizeof(Item), PROT_READ | PROT_WRITE,
                       MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (plan->items == MAP_FAILED) {
        die("cannot map memory");
    }
}

void plan_close(Plan *plan) {
    munmap(plan->items, ITEM_LIMIT * sizeof(Item));
}

void plan_add(Plan *plan, Item item, const char *format, ...) {
    if (plan->count == ITEM_LIMIT) {
        errno = E2BIG;
        die("cannot list the checks");
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item.name, sizeof item.name, format, arguments);
    va_end(arguments);
    plan->items[plan->count++] = item;
}

void plan_everything(Plan *plan) {
    plan_names(plan);
    plan_attributes(plan);
    plan_shared_memory_launch(plan);
    plan_mirrors(plan);
    plan_activity(plan);
    plan_memcpy_node(plan);
    /* Last: abandoning calls halfway leaves CUDA unfit for real work. */
    plan_parameters(plan);
}

bool in_group(const Item *item, const char *group) {
    return !group || strcmp(item->group, group) == 0;
}

bool starts_group(const Plan *plan, const Item *item) {
    const Item *first = plan->items;
    while (!in_group(first, item->group)) {
        first++;
    }
    return first == item;
}

size_t count_items(const Plan *plan, const char *group, Status status) {
    size_t count = 0;
    for (const Item *item = plan->items; item < plan->items + plan->count; item++) {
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
