/* Checks one call from end to end: it really adds a copy node to a graph, and decodes the arguments
 * in CUPTI's callback as a profiler would, following their pointers. */
#include "intercept.h"
#include "values.h"

#include <inttypes.h>
#include <string.h>

enum { WIDTH = 256, HEIGHT = 3, DEPTH = 2 };

typedef struct {
    Item *item;
    cudaGraphNode_t node, dependencies[2];
    cudaGraph_t graph;
    struct cudaMemcpy3DParms copy;
} Arguments;

static void expect(Item *item, const cudesc_record *record, const void *data, const char *name,
                   int64_t wanted) {
    const cudesc_field *field = cudesc_find_field(record, name);
    if (!field) {
        conclude(item, MISMATCH, "there is no field %s", name);
    } else if (field_fits(item, field, record->size) &&
               cudesc_read_integer(field, data) != wanted) {
        conclude(item, MISMATCH, "%s is %#" PRIx64 ", and %#" PRIx64 " was passed", name,
                 cudesc_read_integer(field, data), wanted);
    }
}

static void expect_copy(Item *item, const cudesc_record *record, const char *copy) {
    const cudesc_field *extent = cudesc_find_field(record, "extent");
    expect(item, record, copy, "kind", cudaMemcpyHostToDevice);
    if (extent && field_fits(item, extent, record->size)) {
        expect(item, extent->type->record, copy + extent->offset, "width", WIDTH);
        expect(item, extent->type->record, copy + extent->offset, "height", HEIGHT);
        expect(item, extent->type->record, copy + extent->offset, "depth", DEPTH);
    }
}

static void decode(uint32_t id, const CUpti_CallbackData *data, void *context) {
    const Arguments *passed = context;
    Item *item = passed->item;
    const cudesc_callback *callback = cudesc_find_callback(CUDESC_DOMAIN_RUNTIME, id);
    const cudesc_record *record = item->subject;
    if (!callback || callback->params != record) {
        conclude(item, MISMATCH, "callback %" PRIu32 " does not lead to this struct", id);
        return;
    }
    const void *params = data->functionParams;
    expect(item, record, params, "pGraphNode", (intptr_t)&passed->node);
    expect(item, record, params, "graph", (intptr_t)passed->graph);
    expect(item, record, params, "pDependencies", (intptr_t)passed->dependencies);
    expect(item, record, params, "numDependencies", COUNT_OF(passed->dependencies));
    expect(item, record, params, "pCopyParams", (intptr_t)&passed->copy);
    if (item->status != MISMATCH) {
        const cudesc_field *copy = cudesc_find_field(record, "pCopyParams");
        expect_copy(item, copy->type->target->record,
                    (const char *)cudesc_read_integer(copy, params));
    }
    conclude(item, VERIFIED, "all five arguments, and the extent and kind behind pCopyParams");
}

static void probe_memcpy_node(Item *item) {
    static char source[WIDTH * HEIGHT * DEPTH];
    void *target = NULL;
    Arguments call = {.item = item};
    if (intercept_open(item) && TRY(item, RUNTIME, cudaMalloc, &target, sizeof source) &&
        TRY(item, RUNTIME, cudaGraphCreate, &call.graph, 0) &&
        TRY(item, RUNTIME, cudaGraphAddEmptyNode, &call.dependencies[0], call.graph, NULL, 0) &&
        TRY(item, RUNTIME, cudaGraphAddEmptyNode, &call.dependencies[1], call.graph, NULL, 0)) {
        call.copy = (struct cudaMemcpy3DParms){.srcPtr = {source, WIDTH, WIDTH, HEIGHT},
                                               .dstPtr = {target, WIDTH, WIDTH, HEIGHT},
                                               .extent = {WIDTH, HEIGHT, DEPTH},
                                               .kind = cudaMemcpyHostToDevice};
        conclude(item, NOT_CHECKED, "it raises no callback");
        intercept_next(CUDESC_DOMAIN_RUNTIME, decode, &call);
        TRY(item, RUNTIME, cudaGraphAddMemcpyNode, &call.node, call.graph, call.dependencies,
            COUNT_OF(call.dependencies), &call.copy);
        intercept_next(0, NULL, NULL);
    }
    (void)(call.graph && RT(cudaGraphDestroy, call.graph));
    (void)(target && RT(cudaFree, target));
}

void list_memcpy_node_checks(Checklist *checklist) {
    const cudesc_record *record = cudesc_find_record("cudaGraphAddMemcpyNode_v10000_params");
    Item item = {.group = "a decoded call", .needs = NEEDS_ALL, .probe = probe_memcpy_node};
    item.subject = record;
    if (record) {
        checklist_add(checklist, item, "%s", record->name);
    }
}
