/* The state of making one model out of the catalog. */
#pragma once

#include "catalog/builtin/index.h"

#define NOT_READ SIZE_MAX

typedef struct {
    Decl *decl;
    const Block *block;
} Undefined;

typedef struct {
    Builtin *builtin;
    Model *model;
    Arena scratch; /* for what the model does not keep */
    size_t target;
    bool lacks_added_forms;
    uint64_t release_bits[PRODUCT_COUNT];
    size_t *ranks; /* of each section: the first of the slice's views that reads it, or NOT_READ */
    Decl **decls;  /* of each block, once it is in the model */
    LIST(Undefined) undefined;
    Map types; /* by their text */
    /* Of the block that is being read. The model gets copies that are just large enough. */
    MemberList members;
    LIST(Enumerator) values;
} Slicer;

static inline bool condition_holds(const Slicer *slicer, Product product,
                                   const Condition *condition) {
    return condition->releases[slicer->target] & slicer->release_bits[product];
}

/* Takes the block's next line that this release and target have; false if none is left. */
bool take_own_line(const Slicer *slicer, const Block *block, const char **at, TextLine *line);

/* Whether the release and target have it, and one of the slice's views sees it. */
bool is_present(const Slicer *slicer, const Block *block);

/* Adds a present block's declaration to the model, if it is not there yet; still with no body. */
Decl *declare_block(Slicer *slicer, const Block *block);
/* The same for the declaration of that name or alias, which must be present. */
Decl *declare_name(Slicer *slicer, DeclKind kind, const char *name);

/* Reads the body, and declares what that names. */
void define_block(Slicer *slicer, Decl *decl, const Block *block);

/* Each reads the rest of the line. */
const Type *decode_type(Slicer *slicer, TextLine line);
Datum decode_datum(Arena *arena, TextLine *line);
