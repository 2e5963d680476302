/* The releases that one set of tables describes, and which descriptors they share. */
#pragma once

#include "model/model.h"

/* A release's age is its place in the list: 0 is the newest. */
typedef struct {
    const Model *model;
    /* By kind and index: the age of the release whose descriptor serves for that declaration. */
    size_t *owners[DECL_KIND_COUNT];
} Generation;

typedef LIST(Generation) GenerationList;

/* The kinds of declaration that have a descriptor. */
enum { DESCRIBED_KIND_COUNT = 4 };
extern const DeclKind described_kinds[DESCRIBED_KIND_COUNT];

/* Adds a release that is older than those in the list. */
void releases_add(Arena *arena, GenerationList *releases, const Model *model);

/* Fills in `owners`, once all releases are added. */
void share_descriptors(const GenerationList *releases);

static inline size_t owner_of(const Generation *release, const Decl *decl) {
    return release->owners[decl->kind][decl->index];
}
