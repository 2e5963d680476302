#include "emit/c/parts.h"

static void visit_type(const Type *type, LeafVisitor *visit, void *context) {
    for (; !type->written; type = type->target) {
        for (size_t i = 0; i < type->params.count; i++) {
            visit_type(type->params.items[i], visit, context);
        }
    }
    visit(type, context);
}

static void visit_members(const MemberList *members, LeafVisitor *visit, void *context) {
    for (size_t i = 0; i < members->count; i++) {
        visit_type(members->items[i].type, visit, context);
    }
}

void visit_leaves(const Decl *decl, LeafVisitor *visit, void *context) {
    if (decl->kind == DECL_RECORD) {
        visit_members(&((const Record *)decl)->fields, visit, context);
    } else if (decl->kind == DECL_FUNCTION) {
        visit_type(((const Function *)decl)->returns, visit, context);
        visit_members(&((const Function *)decl)->params, visit, context);
    } else if (decl->kind == DECL_TYPEDEF) {
        visit_type(((const Typedef *)decl)->type, visit, context);
    } else if (decl->kind == DECL_CONSTANT) {
        visit_type(((const Constant *)decl)->type, visit, context);
    } else if (decl->kind == DECL_VARIABLE) {
        visit_type(((const Variable *)decl)->type, visit, context);
    }
}

typedef struct {
    Arena *arena;
    Parts parts;
    size_t part; /* the one being filled */
    LIST(const Decl *) pending;
} Splitter;

static void pull_in(const Type *leaf, void *context) {
    Splitter *splitter = context;
    if (leaf->decl && part_of(&splitter->parts, leaf->decl) > splitter->part) {
        splitter->parts.of[leaf->decl->kind][leaf->decl->index] = splitter->part;
        LIST_PUSH(splitter->arena, &splitter->pending, leaf->decl);
    }
}

static void fill_part(Splitter *splitter, const Model *model) {
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < model_count(model, kind); i++) {
            if (splitter->parts.of[kind][i] == splitter->part) {
                visit_leaves(model_decl(model, kind, i), pull_in, splitter);
            }
        }
    }
    while (splitter->pending.count > 0) {
        visit_leaves(splitter->pending.items[--splitter->pending.count], pull_in, splitter);
    }
}

Parts split_into_parts(Arena *arena, const Model *model, size_t part_count, PartChooser *choose,
                       const void *context) {
    Splitter splitter = {.arena = arena};
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        splitter.parts.of[kind] = NEW_ARRAY(arena, size_t, model_count(model, kind));
        for (size_t i = 0; i < model_count(model, kind); i++) {
            splitter.parts.of[kind][i] = choose(model_decl(model, kind, i), context);
        }
    }
    for (; splitter.part + 1 < part_count; splitter.part++) {
        fill_part(&splitter, model);
    }
    return splitter.parts;
}
