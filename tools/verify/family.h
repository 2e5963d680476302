/* A family of attributes is a pair of enums, and scenes in which CUDA can be asked about them.
 * Every enumerator gets the same probe; a scene only adds what is known of some. */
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

/* How many bytes a read writes, by what it changes in two buffers of different filling. */
typedef struct {
    int result;
    size_t written;
    Value value; /* zero beyond those */
} Reading;

Reading scene_read(const Scene *scene, Library side, int64_t id);
