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
    const Pair *visited_for;
} Vertex;

typedef struct {
    Comparison *comparison;
    Vertex *vertices[DECL_KIND_COUNT];
} Graph;

static Vertex *vertex_of(const Graph *graph, const Decl *decl) {
    return &graph->vertices[decl->kind][decl->index];
}

static void add_uses(const Graph *graph, const Decl *user) {
    Arena *arena = graph->comparison->arena;
    TypeList named = named_types(arena, user);
    for (size_t i = 0; i < named.count; i++) {
        Vertex *used = vertex_of(graph, named.items[i]->decl);
        LIST_PUSH(arena, &used->uses, ((Use){user, named.items[i]->written}));
    }
}

static Graph build_graph(Comparison *comparison, const Model *model) {
    static const DeclKind users[] = {DECL_RECORD, DECL_TYPEDEF, DECL_FUNCTION};
    Graph graph = {.comparison = comparison};
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        graph.vertices[kind] = NEW_ARRAY(comparison->arena, Vertex, model_count(model, kind));
    }
    for (size_t k = 0; k < COUNT_OF(users); k++) {
        for (size_t i = 0; i < model_count(model, users[k]); i++) {
            add_uses(&graph, model_decl(model, users[k], i));
        }
    }
    return graph;
}

/* When the name P moves from P_v1 to P_v2, a function that says P gets the new layout, and one that
 * says P_v1 does not. */
static bool follows_pair(const Comparison *comparison, const Pair *pair, const Use *use) {
    const Decl *same = counterpart(comparison->new.model, pair->old);
    const Decl *named = model_find(comparison->new.model, DECL_RECORD, use->written);
    return comparison->is_by_symbol || !pair->old->spelling || (named ? named : same) == pair->new;
}

/* Where the name has moved to a new symbol and the library keeps the old one, only the new symbol
 * takes the new layout. */
static bool is_affected(const Comparison *comparison, const Function *old, const Function *new) {
    if (!new || comparison->is_by_symbol) {
        return new != NULL;
    }
    return is_declared(&old->decl) && is_declared(&new->decl) &&
           (text_equal(old->symbol, new->symbol) ||
            !is_exported(comparison->new.model, old->symbol));
}

static void report_affected(Comparison *comparison, const Function *old, Detail record) {
    const Model *model = comparison->new.model;
    const Function *new = comparison->is_by_symbol
                              ? model_find_symbol(model, old->symbol)
                              : (const Function *)counterpart(model, &old->decl);
    if (is_affected(comparison, old, new)) {
        const char *name = comparison->is_by_symbol ? old->symbol : old->decl.name;
        Place place = {comparison, DECL_FUNCTION, name, NULL, &old->decl, &new->decl};
        add_change(place, CHANGE_FUNCTION_AFFECTED, BREAKS_BINARY, record, record);
    }
}

static void report_reach(const Graph *graph, const Pair *pair) {
    Comparison *comparison = graph->comparison;
    Detail record = text_detail(comparison->arena, pair->name);
    LIST(const Decl *) queue = {0};
    LIST_PUSH(comparison->arena, &queue, pair->old);
    for (size_t i = 0; i < queue.count; i++) {
        const Decl *decl = queue.items[i];
        if (decl->kind == DECL_FUNCTION) {
            report_affected(comparison, (const Function *)decl, record);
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
    if (comparison->broken.count) {
        Graph graph = build_graph(comparison, comparison->old.model);
        for (size_t i = 0; i < comparison->broken.count; i++) {
            report_reach(&graph, &comparison->broken.items[i]);
        }
    }
}
