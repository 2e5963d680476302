/* Makes one declaration of what several views say about it, as the parser would have, had it read
 * their headers in turn: the first to declare it decides what it is, and later ones add names.
 * With the driver and the runtime, cuda.h's CUuuid thus gains the runtime's cudaUUID_t. */
#include "catalog/builtin/slicer.h"

#include <stdlib.h>

typedef LIST(const Block *) BlockList;

bool is_present(const Slicer *slicer, const Block *block) {
    return slicer->ranks[block->section->index] != NOT_READ &&
           !(slicer->lacks_added_forms && block->head.declared_for == DECLARED_FOR_INTERNAL) &&
           condition_holds(slicer, block->section->product, block->condition);
}

/* What stays the same whichever names a view gives it. */
static const char *identity(const Block *block) {
    return block->head.kind == DECL_FUNCTION ? block->symbol
           : block->head.tag                 ? block->head.tag
                                             : block->head.name;
}

/* What a C program sees comes before the hidden functions, and the types that came with those. */
static bool precedes(const Slicer *slicer, const Block *a, const Block *b) {
    return a->head.declared_for != b->head.declared_for
               ? a->head.declared_for < b->head.declared_for
               : slicer->ranks[a->section->index] < slicer->ranks[b->section->index];
}

static BlockList blocks_like(Slicer *slicer, const Block *block) {
    BlockList blocks = {0};
    const char *key = identity(block);
    for (const Chain *link = map_get(&slicer->builtin->chains, key); link; link = link->next) {
        const Block *other = link->block;
        if (other->head.kind == block->head.kind && is_present(slicer, other) &&
            !other->head.tag == !block->head.tag && text_equal(identity(other), key)) {
            LIST_PUSH(&slicer->scratch, &blocks, other);
            for (size_t i = blocks.count - 1; i && precedes(slicer, other, blocks.items[i - 1]);
                 i--) {
                blocks.items[i] = blocks.items[i - 1];
                blocks.items[i - 1] = other;
            }
        }
    }
    return blocks;
}

static void add_name(Arena *arena, Decl *decl, const char *name) {
    if (!text_equal(name, decl->name) && !strings_contain(&decl->aliases, name)) {
        LIST_PUSH(arena, &decl->aliases, name);
    }
}

/* A type's tag is the last of its aliases, unless a typedef has that name too. */
static bool is_only_tag(const Block *block, size_t name) {
    const Decl *head = &block->head;
    return text_equal(decl_name(head, name), head->tag) &&
           (name ? name == head->aliases.count : block->spelled == SPELLED_BY_TAG);
}

static void join_names(Arena *arena, Decl *decl, const BlockList *blocks) {
    bool has_tag = false;
    decl->aliases = (StringList){0};
    for (size_t i = 0; i < blocks->count; i++) {
        const Block *block = blocks->items[i];
        for (size_t j = 0; j < decl_name_count(&block->head); j++) {
            has_tag |= is_only_tag(block, j);
            bool is_unrenamed = j == 0 && text_equal(block->head.name, block->symbol);
            if (block->head.declared_for == decl->declared_for && !is_only_tag(block, j) &&
                !is_unrenamed) {
                add_name(arena, decl, decl_name(&block->head, j));
            }
        }
    }
    if (has_tag) {
        add_name(arena, decl, decl->tag);
    }
}

static const char *spelling_of(Arena *arena, const Block *block) {
    const Decl *head = &block->head;
    if ((head->kind != DECL_ENUM && head->kind != DECL_RECORD) || block->spelled == NOT_SPELLED) {
        return NULL;
    }
    const char *keyword = head->kind == DECL_ENUM ? "enum" : block->is_union ? "union" : "struct";
    return block->spelled == SPELLED_BY_TAG ? arena_format(arena, "%s %s", keyword, head->tag)
                                            : head->name;
}

Decl *declare_block(Slicer *slicer, const Block *block) {
    if (slicer->decls[block->head.index]) {
        return slicer->decls[block->head.index];
    }
    Arena *arena = slicer->model->arena;
    BlockList blocks = blocks_like(slicer, block);
    const Block *first = blocks.count ? blocks.items[0] : block;
    const Block *named = first;   /* the first with a typedef */
    const Block *defined = first; /* the first with a body */
    Decl *decl = model_add(slicer->model, block->head.kind, NULL);
    for (size_t i = 0; i < blocks.count; i++) {
        const Block *other = blocks.items[i];
        if (other->head.declared_for == first->head.declared_for) {
            named = other->spelled < named->spelled ? other : named;
            defined = other->is_opaque < defined->is_opaque ? other : defined;
        }
        decl->requested |= other->head.requested;
        slicer->decls[other->head.index] = decl;
    }
    decl->name = named->head.name;
    decl->tag = named->head.tag;
    decl->aliases = named->head.aliases;
    decl->aliases.capacity = decl->aliases.count; /* so that adding one copies them */
    decl->spelling = spelling_of(arena, named);
    decl->api = defined->head.api;
    decl->declared_for = defined->head.declared_for;
    if (blocks.count > 1) {
        join_names(arena, decl, &blocks);
    }
    LIST_PUSH(&slicer->scratch, &slicer->undefined, ((Undefined){decl, defined}));
    return decl;
}

Decl *declare_name(Slicer *slicer, DeclKind kind, const char *name) {
    for (const Chain *link = map_get(&slicer->builtin->chains, name); link; link = link->next) {
        const Decl *head = &link->block->head;
        if (head->kind == kind && is_present(slicer, link->block) &&
            (text_equal(head->name, name) || strings_contain(&head->aliases, name))) {
            return declare_block(slicer, link->block);
        }
    }
    warning("the built-in catalog lacks the %s %s", decl_kind_words[kind], name);
    abort();
}
