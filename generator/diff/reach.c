/* Finds the functions that are affected when a record's layout breaks.
 *
 * A function is affected if it takes or returns the record, however indirectly. So a graph is built
 * from each record and typedef to the declarations that mention it, and is searched from each
 * broken record. With `struct outer { struct s *s; }` and `void f(struct outer *)`, a change in s
 * leads to outer and then to f. */
#include "diff/compare.h"

typedef struct {
    const Decl *user;
    const char *written; /* the name under which `user` mentions it */
} Use;

typedef struct {
    LIST(Use) uses;
    const RecordPair *visited_for;
} Vertex;

typedef struct {
    Comparison *comparison;
    Vertex *vertices[DECL_KIND_COUNT];
} Graph;

static Vertex *vertex_of(const Graph *graph, const Decl *decl) {
    return &graph->vertices[decl->kind][decl->index];
}

static void add_uses(const Graph *graph, const Decl *user, const Type *type) {
    if (type->kind == TYPE_RECORD || type->kind == TYPE_TYPEDEF) {
        Vertex *used = vertex_of(graph, type->decl);
        LIST_PUSH(graph->comparison->arena, &used->uses, ((Use){user, type->written}));
    } else if (type->target) {
        add_uses(graph, user, type->target);
        for (size_t i = 0; i < type->params.count; i++) {
            add_uses(graph, user, type->params.items[i]);
        }
    }
}

static void add_member_uses(const Graph *graph, const Decl *user, const MemberList *members) {
    for (size_t i = 0; i < members->count; i++) {
        add_uses(graph, user, members->items[i].type);
    }
}

static Graph build_graph(Comparison *comparison, const Model *model) {
    Graph graph = {.comparison = comparison};
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        graph.vertices[kind] = NEW_ARRAY(comparison->arena, Vertex, model_count(model, kind));
    }
    for (size_t i = 0; i < model->records.count; i++) {
        add_member_uses(&graph, &model->records.items[i]->decl, &model->records.items[i]->fields);
    }
    for (size_t i = 0; i < model->typedefs.count; i++) {
        add_uses(&graph, &model->typedefs.items[i]->decl, model->typedefs.items[i]->type);
    }
    for (size_t i = 0; i < model->functions.count; i++) {
        const Function *function = model->functions.items[i];
        add_uses(&graph, &function->decl, function->returns);
        add_member_uses(&graph, &function->decl, &function->params);
    }
    return graph;
}

/* When the name P moves from P_v1 to P_v2, a function that says P gets the new layout, and one that
 * says P_v1 does not. */
static bool follows_pair(const Comparison *comparison, const RecordPair *pair, const Use *use) {
    const Decl *same = counterpart(&comparison->new.whole, &pair->old->decl);
    const Decl *named = model_find(&comparison->new.whole, DECL_RECORD, use->written);
    return !pair->old->decl.spelling || (named ? named : same) == &pair->new->decl;
}

static void report_reach(const Graph *graph, const RecordPair *pair) {
    Comparison *comparison = graph->comparison;
    Detail record = text_detail(comparison->arena, pair->name);
    LIST(const Decl *) queue = {0};
    LIST_PUSH(comparison->arena, &queue, &pair->old->decl);
    for (size_t i = 0; i < queue.count; i++) {
        const Decl *decl = queue.items[i];
        if (decl->kind == DECL_FUNCTION && counterpart(&comparison->new.whole, decl)) {
            add_change((Place){comparison, DECL_FUNCTION, decl->name, NULL},
                       CHANGE_FUNCTION_AFFECTED, true, record, record);
        }
        const Vertex *vertex = vertex_of(graph, decl);
        for (size_t j = 0; j < vertex->uses.count; j++) {
            const Use *use = &vertex->uses.items[j];
            Vertex *next = vertex_of(graph, use->user);
            if (next->visited_for != pair && (i > 0 || follows_pair(comparison, pair, use))) {
                next->visited_for = pair;
                LIST_PUSH(comparison->arena, &queue, use->user);
            }
        }
    }
}

void find_affected_functions(Comparison *comparison) {
    Graph graph = build_graph(comparison, comparison->old.chosen);
    for (size_t i = 0; i < comparison->broken.count; i++) {
        report_reach(&graph, &comparison->broken.items[i]);
    }
}
