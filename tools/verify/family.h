/* A family is the attributes of one kind of object, such as a device or a memory pool: an enum in
 * the driver and one in the runtime. A scene is such an object, made for the test, with the calls
 * that read and set its attributes. Every enumerator gets the same probe; a scene adds facts about
 * some, such as "the memory type of this pointer is host". */
#pragma once

#include "libraries.h"
#include "values.h"

#define KIB INT64_C(1024)
#define MIB (1024 * KIB)

/* Room for any attribute's value, with plenty to spare. */
typedef struct {
    _Alignas(16) unsigned char bytes[256];
} Value;

typedef enum {
    HOLDS,          /* the attribute has this value */
    HOLDS_AT_LEAST, /* or a greater one */
    TAKES,          /* setting it to this value is harmless, and reads back */
    TAKES_ROUGHLY,  /* the same, but CUDA may round it or take it as a hint */
} Claim;

typedef struct {
    const char *attribute; /* without its prefix, for either side */
    Claim claim;
    int64_t value;
    const char *field; /* where the value is a struct */
} Fact;

typedef struct {
    Fact items[24]; /* up to the first with no attribute */
} Facts;

/* Each probe sets its scenes anew, so that none depends on another. All but `name` may be NULL. */
typedef struct {
    const char *name;
    bool (*open)(Item *item, Facts *facts);
    int (*get)(Library side, int id, void *value);
    void (*before_set)(void);
    int (*set)(Library side, int id, const void *value);
    void (*close)(void); /* also after an `open` that failed */
    /* Fills in the runtime's struct of the same attributes. */
    int (*get_mirror)(void *record);
} Scene;

typedef struct {
    const char *group;
    const char *enums[SIDES];
    const char *prefixes[SIDES];
    const char *mirror;     /* the struct that `get_mirror` fills in */
    bool runtime_only_sets; /* so the driver is asked for the twin */
    bool shares_numbers;    /* the runtime hands its number to the driver as it is */
    Scene scenes[3];        /* up to the first with no name */
} Family;

extern const Family device_family, limit_family, function_family, launch_family;
extern const Family pointer_family, range_family, pool_family, graph_memory_family;

enum { FAMILY_COUNT = 8 };
extern const Family *const families[FAMILY_COUNT];

/* That side's enumerator for a name without a prefix, or NULL. */
const cudesc_enumerator *family_find(const Family *family, Library side, const char *name);

/* Calls `visit` in each scene that can be set. */
typedef void Visit(Item *item, const Scene *scene, const Facts *facts, void *context);
void family_visit(const Family *family, Item *item, Visit *visit, void *context);

/* Reads an attribute, and finds how many bytes CUDA wrote. It reads twice, into buffers filled with
 * different bytes, so that a value which equals one filling still shows. */
typedef struct {
    int result;
    size_t written;
    Value value; /* zero beyond those */
} Reading;

Reading scene_read(const Scene *scene, Library side, int64_t id);
