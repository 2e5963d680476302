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
} Checklist;

void checklist_open(Checklist *checklist);
void checklist_close(Checklist *checklist);

/* Appends a copy of `item` under a formatted name. */
void checklist_add(Checklist *checklist, Item item, const char *format, ...) PRINTF_LIKE(3);

/* Every check, in the order in which they must run. */
void list_all_checks(Checklist *checklist);

void list_name_checks(Checklist *checklist);
void list_attribute_checks(Checklist *checklist);
void list_shared_memory_launch_checks(Checklist *checklist);
void list_mirror_checks(Checklist *checklist);
void list_activity_checks(Checklist *checklist);
void list_memcpy_node_checks(Checklist *checklist);
void list_cublaslt_checks(Checklist *checklist);
void list_cudnn_checks(Checklist *checklist);
void list_parameter_checks(Checklist *checklist);

/* A NULL group stands for all of them. */
bool in_group(const Item *item, const char *group);
bool starts_group(const Checklist *checklist, const Item *item);

/* How many of a group's items have this status, not counting searches. */
size_t count_items(const Checklist *checklist, const char *group, Status status);

/* Sets the outcome. The first mismatch stands, whatever is concluded later. */
void conclude(Item *item, Status status, const char *format, ...) PRINTF_LIKE(3);

/* Adds to the detail, after a comma if there is some already. */
void remark(Item *item, const char *format, ...) PRINTF_LIKE(2);

/* Ends the program with status 2 and errno's message. */
_Noreturn void die(const char *what);
