/* A catalog is a list of editions: whole models, each of one release on one target. One toolkit is
 * a catalog of one.
 *
 * cuDNN, NCCL and cuTENSOR have release numbers of their own, and a program may pair any of those
 * with any CUDA. A catalog does not hold every pair. It holds one "axis" for each product: the
 * editions in which that product varies while the others stay at their newest. So
 * `--release 12.9,13.0,cudnn-8.9,cudnn-9.3` gives these editions for each target:
 *
 *     CUDA 13.0 with cuDNN 8.9      on cuDNN's axis
 *     CUDA 12.9 with cuDNN 9.3      on CUDA's axis
 *     CUDA 13.0 with cuDNN 9.3      on both
 *
 * An output makes each thing conditional on one product's release alone: catalog_deciding_product
 * says which, and only the editions on that product's axis count. */
#pragma once

#include "catalog/editions.h"
#include "catalog/release.h"
#include "model/model.h"

typedef struct {
    Model *model;                /* finished, annotated and selected; outputs must not change it */
    Product axis;                /* PRODUCT_CUDA unless it is here for a library's older release */
    int releases[PRODUCT_COUNT]; /* as Release numbers; zero where the model has none */
} Edition;

typedef struct {
    /* Oldest first: the libraries' older releases, then CUDA's; each on its targets in turn. So the
     * last has the newest of everything. A release may lack a target, and an edition an API. */
    LIST(Edition) editions;
    StringList targets; /* the models' triples, sorted */
    /* The releases on each product's axis, ascending. Empty for a library that does not vary. */
    ReleaseList releases[PRODUCT_COUNT];
} Catalog;

/* Adds an edition in its place. Fails if the catalog has that release and target already, or if
 * one of several models names no CUDA release where others do. */
bool catalog_add(Arena *arena, Catalog *catalog, Model *model, Product axis, Error *error);

/* "12.4" or "cudnn-8.9": the release that it is here for. NULL for a model of no toolkit. */
const char *edition_name(Arena *arena, const Edition *edition);

/* The model of the last edition on that target, or of the last of all for NULL. */
const Model *catalog_newest(const Catalog *catalog, const char *target);

EditionSet catalog_all(const Catalog *catalog);
EditionSet catalog_on_target(const Catalog *catalog, const char *target);
/* Empty for a library that does not vary. */
EditionSet catalog_axis(const Catalog *catalog, Product product);

/* For something that only these editions have: the product whose release decides whether it is
 * there. CUDA if its release matters, and also if only the target does, or nothing. */
Product catalog_deciding_product(const Catalog *catalog, const EditionSet *editions);

/* One form of a declaration, and the editions that have exactly that. Two are the same if their
 * JSON is, so a record stays the same when a type that it only names changes. */
typedef struct {
    union { /* in the model of the first of those editions */
        const Decl *decl;
        const Callback *callback;
        const Proc *proc;
    };
    const char *json;
    EditionSet editions;
} Variant;

typedef LIST(Variant) VariantList;

/* Every variant of that kind: by name, and each name's in the order of their first editions. */
VariantList catalog_variants(Arena *arena, const Catalog *catalog, DeclKind kind);
