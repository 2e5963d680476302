/* Graphs: each kind of node, their edges, capture, and updates. */
#include "tour.h"

enum { FILL, COPY, KERNEL, HOST, RECORD, WAIT, WRITE, CHILD, EMPTY, NODE_COUNT };

typedef struct {
    CUgraph graph, child;
    CUgraphNode nodes[NODE_COUNT];
    CUevent event;
    int calls;
    short times;
    long long step;
    void *arguments[3];
    CUstreamBatchMemOpParams operation;
    CUDA_MEMSET_NODE_PARAMS fill;
    CUDA_MEMCPY3D copy;
    CUDA_KERNEL_NODE_PARAMS kernel;
    CUDA_HOST_NODE_PARAMS host;
    CUDA_BATCH_MEM_OP_NODE_PARAMS write;
} Scene;

static void count_call(void *calls) {
    ++*(int *)calls;
}

static void describe(Scene *s) {
    *s = (Scene){.times = 2, .step = 50, .arguments = {&second, &s->times, &s->step}};
    s->fill = (CUDA_MEMSET_NODE_PARAMS){
        .dst = second, .value = 1, .elementSize = 4, .width = COUNT, .height = 1};
    s->copy = (CUDA_MEMCPY3D){.srcMemoryType = CU_MEMORYTYPE_HOST,
                              .srcHost = pattern,
                              .dstMemoryType = CU_MEMORYTYPE_DEVICE,
                              .dstDevice = second,
                              .WidthInBytes = 16,
                              .Height = 1,
                              .Depth = 1};
    s->kernel = (CUDA_KERNEL_NODE_PARAMS){add, 1, 1, 1, COUNT, 1, 1, .kernelParams = s->arguments};
    s->host = (CUDA_HOST_NODE_PARAMS){count_call, &s->calls};
    s->operation.writeValue.operation = CU_STREAM_MEM_OP_WRITE_VALUE_32;
    s->operation.writeValue.address = second + 128;
    s->operation.writeValue.value = 77;
    s->write =
        (CUDA_BATCH_MEM_OP_NODE_PARAMS){.ctx = context, .count = 1, .paramArray = &s->operation};
}

/* Each node follows the one before. */
static void add_nodes(Scene *s) {
    CUgraphNode *n = s->nodes;
    CUgraphNode inner = NULL;
    DO(cuEventCreate, &s->event, CU_EVENT_DISABLE_TIMING);
    DO(cuGraphCreate, &s->child, 0);
    DO(cuGraphAddEmptyNode, &inner, s->child, NULL, 0);
    DO(cuGraphAddMemsetNode, n + FILL, s->graph, NULL, 0, &s->fill, context);
    DO(cuGraphAddMemcpyNode, n + COPY, s->graph, n + FILL, 1, &s->copy, context);
    DO(cuGraphAddKernelNode, n + KERNEL, s->graph, n + COPY, 1, &s->kernel);
    DO(cuGraphAddHostNode, n + HOST, s->graph, n + KERNEL, 1, &s->host);
    DO(cuGraphAddEventRecordNode, n + RECORD, s->graph, n + HOST, 1, s->event);
    DO(cuGraphAddEventWaitNode, n + WAIT, s->graph, n + RECORD, 1, s->event);
    DO(cuGraphAddBatchMemOpNode, n + WRITE, s->graph, n + WAIT, 1, &s->write);
    DO(cuGraphAddChildGraphNode, n + CHILD, s->graph, n + WRITE, 1, s->child);
    DO(cuGraphAddEmptyNode, n + EMPTY, s->graph, n + CHILD, 1);
}

static void set_and_get(Scene *s) {
    CUgraphNode *n = s->nodes;
    Scene seen = {0};
    s->fill.value = 2;
    s->copy.WidthInBytes = 24;
    s->times = 3;
    DO(cuGraphMemsetNodeSetParams, n[FILL], &s->fill);
    DO(cuGraphMemcpyNodeSetParams, n[COPY], &s->copy);
    DO(cuGraphKernelNodeSetParams, n[KERNEL], &s->kernel);
    DO(cuGraphHostNodeSetParams, n[HOST], &s->host);
    DO(cuGraphEventRecordNodeSetEvent, n[RECORD], s->event);
    DO(cuGraphEventWaitNodeSetEvent, n[WAIT], s->event);
    DO(cuGraphBatchMemOpNodeSetParams, n[WRITE], &s->write);
    DO(cuGraphMemsetNodeGetParams, n[FILL], &seen.fill);
    DO(cuGraphMemcpyNodeGetParams, n[COPY], &seen.copy);
    DO(cuGraphKernelNodeGetParams, n[KERNEL], &seen.kernel);
    DO(cuGraphHostNodeGetParams, n[HOST], &seen.host);
    DO(cuGraphBatchMemOpNodeGetParams, n[WRITE], &seen.write);
    DO(cuGraphChildGraphNodeGetGraph, n[CHILD], &seen.child);
    SHOW(seen.fill.value);
    show_truth(seen.copy.srcHost == pattern);
    show_truth(seen.kernel.kernelParams && *(short *)seen.kernel.kernelParams[1] == 3);
    show_truth(seen.host.userData == &s->calls);
    show_truth(seen.write.count == 1 && seen.write.paramArray->writeValue.value == 77);
    show_truth(seen.child != NULL);
    SAME_LAST(s->event, cuGraphEventRecordNodeGetEvent, n[RECORD]);
    SAME_LAST(s->event, cuGraphEventWaitNodeGetEvent, n[WAIT]);
    GET_LAST(CUgraphNodeType, cuGraphNodeGetType, n[HOST]);

    CUkernelNodeAttrValue priority = {.priority = -1};
    DO(cuGraphKernelNodeSetAttribute, n[KERNEL], CU_LAUNCH_ATTRIBUTE_PRIORITY, &priority);
    priority.priority = 9;
    DO(cuGraphKernelNodeGetAttribute, n[KERNEL], CU_LAUNCH_ATTRIBUTE_PRIORITY, &priority);
    SHOW(priority.priority);
    DO(cuGraphKernelNodeCopyAttributes, n[KERNEL], n[KERNEL]);
}

static void show_nodes(const Scene *s, CUgraphNode *nodes, size_t count) {
    SHOW(count);
    for (size_t i = 0; i < count && i < NODE_COUNT; i++) {
        char place = 0;
        while (place < NODE_COUNT && s->nodes[(int)place] != nodes[i]) {
            place++;
        }
        SHOW(place);
        nodes[i] = NULL;
    }
}

static void edges(Scene *s) {
    CUgraphNode from[NODE_COUNT] = {0};
    CUgraphNode to[NODE_COUNT] = {0};
    CUgraphEdgeData data[NODE_COUNT] = {0};
    size_t count = NODE_COUNT;
    DO(cuGraphAddDependencies, s->graph, s->nodes + FILL, s->nodes + HOST, data, 2);
    DO(cuGraphRemoveDependencies, s->graph, s->nodes + FILL, s->nodes + HOST, data, 1);
    DO(cuGraphGetEdges, s->graph, from, to, data, &count);
    show_nodes(s, from, count);
    show_nodes(s, to, count);
    count = NODE_COUNT;
    DO(cuGraphGetNodes, s->graph, from, &count);
    show_nodes(s, from, count);
    count = 1;
    DO(cuGraphGetRootNodes, s->graph, from, &count);
    show_nodes(s, from, count);
    count = 2;
    DO(cuGraphNodeGetDependencies, s->nodes[RECORD], from, data, &count);
    show_nodes(s, from, count);
    count = 2;
    DO(cuGraphNodeGetDependentNodes, s->nodes[COPY], from, data, &count);
    show_nodes(s, from, count);
}

static void run_and_update(Scene *s) {
    CUgraphNode *n = s->nodes;
    CUgraphExec ready = NULL;
    CUgraphExecUpdateResultInfo outcome = {.result = 99};
    if (!DO(cuGraphInstantiate, &ready, s->graph, 0)) {
        return;
    }
    DO(cuGraphUpload, ready, stream);
    DO(cuGraphLaunch, ready, stream);
    show_second();
    DO(cuGraphExecUpdate, ready, s->graph, &outcome);
    SHOW(outcome.result);
    DO(cuGraphExecUpdate, ready, s->child, &outcome);
    SHOW(outcome.result);
    s->fill.value = 4;
    s->copy.WidthInBytes = 32;
    s->step = 60;
    s->operation.writeValue.value = 78;
    DO(cuGraphExecMemsetNodeSetParams, ready, n[FILL], &s->fill, context);
    DO(cuGraphExecMemcpyNodeSetParams, ready, n[COPY], &s->copy, context);
    DO(cuGraphExecKernelNodeSetParams, ready, n[KERNEL], &s->kernel);
    DO(cuGraphExecHostNodeSetParams, ready, n[HOST], &s->host);
    DO(cuGraphExecEventRecordNodeSetEvent, ready, n[RECORD], s->event);
    DO(cuGraphExecEventWaitNodeSetEvent, ready, n[WAIT], s->event);
    DO(cuGraphExecBatchMemOpNodeSetParams, ready, n[WRITE], &s->write);
    DO(cuGraphExecChildGraphNodeSetParams, ready, n[CHILD], s->child);
    DO(cuGraphNodeSetEnabled, ready, n[KERNEL], 1);
    GET_LAST(unsigned, cuGraphNodeGetEnabled, ready, n[KERNEL]);
    GET_LAST(cuuint64_t, cuGraphExecGetFlags, ready);
    DO(cuGraphLaunch, ready, stream);
    show_second();
    SHOW(s->calls);
    DO(cuGraphExecDestroy, ready);
}

static void clone_and_own(Scene *s) {
    CUgraph clone = NULL;
    CUgraphNode twin = NULL;
    CUuserObject object = NULL;
    static int destructions;
    DO(cuGraphClone, &clone, s->graph);
    DO(cuGraphNodeFindInClone, &twin, s->nodes[EMPTY], clone);
    DO(cuGraphDestroyNode, twin);
    DO(cuGraphDebugDotPrint, clone, "/dev/null", 0);
    DO(cuUserObjectCreate, &object, &destructions, count_call, 1,
       CU_USER_OBJECT_NO_DESTRUCTOR_SYNC);
    DO(cuUserObjectRetain, object, 1);
    DO(cuGraphRetainUserObject, clone, object, 1, 0);
    DO(cuGraphReleaseUserObject, clone, object, 1);
    DO(cuUserObjectRelease, object, 2);
    DO(cuGraphDestroy, clone);
}

/* The driver stores the address, and the conditional's body, in what is otherwise an input. */
static void nodes_that_answer(void) {
    CUgraph graph = NULL;
    CUgraphNode allocation = NULL;
    CUgraphNode node = NULL;
    CUDA_MEM_ALLOC_NODE_PARAMS asked = {
        .poolProps = {.allocType = CU_MEM_ALLOCATION_TYPE_PINNED,
                      .location = {CU_MEM_LOCATION_TYPE_DEVICE, device}},
        .bytesize = BYTES};
    CUDA_MEM_ALLOC_NODE_PARAMS seen = {0};
    DO(cuGraphCreate, &graph, 0);
    DO(cuGraphAddMemAllocNode, &allocation, graph, NULL, 0, &asked);
    DO(cuGraphMemAllocNodeGetParams, allocation, &seen);
    show_truth(asked.dptr && seen.dptr == asked.dptr);
    DO(cuGraphAddMemFreeNode, &node, graph, &allocation, 1, asked.dptr);
    SAME_LAST(asked.dptr, cuGraphMemFreeNodeGetParams, node);
    DO(cuGraphDestroy, graph);
    DO(cuDeviceSetGraphMemAttribute, device, CU_GRAPH_MEM_ATTR_USED_MEM_HIGH, &(cuuint64_t){0});
    GET_LAST(cuuint64_t, cuDeviceGetGraphMemAttribute, device, CU_GRAPH_MEM_ATTR_USED_MEM_HIGH);
    DO(cuDeviceGraphMemTrim, device);

    CUgraphNodeParams choice = {
        .type = CU_GRAPH_NODE_TYPE_CONDITIONAL,
        .conditional = {.type = CU_GRAPH_COND_TYPE_IF, .size = 1, .ctx = context}};
    DO(cuGraphCreate, &graph, 0);
    DO(cuGraphConditionalHandleCreate, &choice.conditional.handle, graph, context, 0, 0);
    DO(cuGraphAddNode, &node, graph, NULL, NULL, 0, &choice);
    show_truth(choice.conditional.phGraph_out && choice.conditional.phGraph_out[0]);
    DO(cuGraphDestroy, graph);
}

/* The driver stores a handle in the attribute: when it is set, and when a launch is captured. */
static void updatable_kernels(Scene *s) {
    CUgraph graph = NULL;
    CUgraphNode node = NULL;
    CUlaunchAttribute attribute = {.id = CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE,
                                   .value.deviceUpdatableKernelNode.deviceUpdatable = 1};
    CUlaunchAttributeValue value = attribute.value;
    CUlaunchConfig config = {1, 1, 1, COUNT, 1, 1, 0, stream, &attribute, 1};
    DO(cuStreamBeginCapture, stream, CU_STREAM_CAPTURE_MODE_RELAXED);
    DO(cuLaunchKernelEx, &config, add, s->arguments, NULL);
    DO(cuStreamEndCapture, stream, &graph);
    show_truth(attribute.value.deviceUpdatableKernelNode.devNode != NULL);
    DO(cuGraphAddKernelNode, &node, graph, NULL, 0, &s->kernel);
    DO(cuGraphKernelNodeSetAttribute, node, attribute.id, &value);
    show_truth(value.deviceUpdatableKernelNode.devNode != NULL);
    DO(cuGraphDestroy, graph);
}

static void capture(void) {
    CUgraph graph = NULL;
    CUgraph seen = NULL;
    CUgraphExec ready = NULL;
    CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
    cuuint64_t id = 0;
    const CUgraphNode *last = NULL;
    size_t count = 0;
    DO(cuStreamBeginCapture, stream, CU_STREAM_CAPTURE_MODE_RELAXED);
    DO(cuMemsetD32Async, second, 11, COUNT, stream);
    DO(cuStreamGetCaptureInfo, stream, &status, &id, &seen, &last, NULL, &count);
    SHOW(status);
    SHOW(count);
    show_truth(id != 0);
    CUgraphNode fill = last ? last[0] : NULL;
    DO(cuStreamUpdateCaptureDependencies, stream, &fill, NULL, 1,
       CU_STREAM_SET_CAPTURE_DEPENDENCIES);
    DO(cuStreamEndCapture, stream, &graph);
    show_truth(graph == seen);
    DO(cuStreamBeginCaptureToGraph, stream, graph, &fill, NULL, 1, CU_STREAM_CAPTURE_MODE_RELAXED);
    DO(cuMemsetD8Async, second, 12, 4, stream);
    DO(cuStreamEndCapture, stream, &graph);

    CUgraphNodeParams refill = {.type = CU_GRAPH_NODE_TYPE_MEMSET,
                                .memset = {.dst = second,
                                           .value = 13,
                                           .elementSize = 4,
                                           .width = COUNT,
                                           .height = 1,
                                           .ctx = context}};
    CUDA_GRAPH_INSTANTIATE_PARAMS how = {.result_out = 99};
    DO(cuGraphNodeSetParams, fill, &refill);
    DO(cuGraphInstantiateWithParams, &ready, graph, &how);
    SHOW(how.result_out);
    refill.memset.value = 14;
    DO(cuGraphExecNodeSetParams, ready, fill, &refill);
    DO(cuGraphLaunch, ready, stream);
    show_second();
    DO(cuGraphExecDestroy, ready);
    DO(cuGraphDestroy, graph);
}

void tour_graphs(void) {
    Scene scene;
    describe(&scene);
    if (DO(cuGraphCreate, &scene.graph, 0)) {
        add_nodes(&scene);
        set_and_get(&scene);
        edges(&scene);
        run_and_update(&scene);
        clone_and_own(&scene);
        DO(cuGraphDestroy, scene.graph);
    }
    nodes_that_answer();
    updatable_kernels(&scene);
    capture();
}
