/* The list of everything to check. It is made from the descriptors, before CUDA is loaded. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))

typedef enum { NOT_CHECKED, VERIFIED, MISMATCH, UNSUPPORTED, STATUS_COUNT } Status;

typedef enum {
    NEEDS_DRIVER = 1,
    NEEDS_RUNTIME = 2,
    NEEDS_CUPTI = 4,
    NEEDS_GPU = 8,
    NEEDS_ALL = 15,
} Needs;

typedef struct Item Item;
typedef void Probe(Item *item);

struct Item {
    const char *group; /* a row of the report */
    char name[128];
    Needs needs;
    Probe *probe;
    const void *table;   /* for the probe: the table row or descriptor that this belongs to */
    const void *subject; /* for the probe: the enumerator, field or call */
    /* A search for values that CUDA accepts and the header lacks; `detail` lists them. */
    bool is_search;

    Status status;
    bool cut_short; /* by a crash, a hang or a missing library, rather than by design */
    char detail[1024];
};

typedef struct {
    Item *items; /* shared with child processes */
    size_t count;
} Plan;

void plan_open(Plan *plan);
void plan_close(Plan *plan);

/* Appends a copy of `item` under a formatted name. */
void plan_add(Plan *plan, Item item, const char *format, ...) PRINTF_LIKE(3);

/* Every check, in the order in which they must run. */
void plan_everything(Plan *plan);

void plan_names(Plan *plan);
void plan_attributes(Plan *plan);
void plan_shared_memory_launch(Plan *plan);
void plan_mirrors(Plan *plan);
void plan_activity(Plan *plan);
void plan_memcpy_node(Plan *plan);
void plan_parameters(Plan *plan);

/* Every item is in the group NULL. */
bool in_group(const Item *item, const char *group);
bool starts_group(const Plan *plan, const Item *item);

/* The items of a group that ended so. Searches do not count. */
size_t count_items(const Plan *plan, const char *group, Status status);

/* Sets the outcome. The first mismatch stands, whatever is concluded later. */
void conclude(Item *item, Status status, const char *format, ...) PRINTF_LIKE(3);

/* Adds to the detail, after a comma if there is some already. */
void remark(Item *item, const char *format, ...) PRINTF_LIKE(2);

/* Ends the program with status 2 and errno's message. */
_Noreturn void die(const char *what);
