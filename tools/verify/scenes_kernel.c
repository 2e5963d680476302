/* A function's attributes, and those of the streams, graph nodes and launches that run it. */
#include "family.h"
#include "kernel.h"

#include <string.h>

enum { GRID = 4, THREADS = 32, LARGE_SHARED_BYTES = 56 * KIB };

static Kernel kernel;
static CUstream stream;
static CUevent event;
static CUgraph graph;
static CUgraphNode node;
static CUdeviceptr window;

static bool open_function(Item *item, Facts *facts) {
    *facts = (Facts){{
        {"MAX_THREADS_PER_BLOCK", HOLDS, KERNEL_MAX_THREADS, NULL},
        {"SHARED_SIZE_BYTES", HOLDS, KERNEL_SHARED_BYTES, NULL},
        {"CONST_SIZE_BYTES", HOLDS, KERNEL_CONST_BYTES, NULL},
        {"LOCAL_SIZE_BYTES", HOLDS, 0, NULL},
        {"NUM_REGS", HOLDS_AT_LEAST, 1, NULL},
        {"PTX_VERSION", HOLDS, KERNEL_PTX_VERSION, NULL},
        {"BINARY_VERSION", HOLDS_AT_LEAST, KERNEL_PTX_VERSION, NULL},
        {"MAX_DYNAMIC_SHARED_SIZE_BYTES", TAKES, 40 * KIB, NULL},
        {"PREFERRED_SHARED_MEMORY_CARVEOUT", TAKES, 37, NULL},
        {"REQUIRED_CLUSTER_WIDTH", TAKES, 4, NULL},
        {"REQUIRED_CLUSTER_HEIGHT", TAKES, 3, NULL},
        {"REQUIRED_CLUSTER_DEPTH", TAKES, 1, NULL},
        {"NON_PORTABLE_CLUSTER_SIZE_ALLOWED", TAKES, 1, NULL},
        {"CLUSTER_SCHEDULING_POLICY_PREFERENCE", TAKES, 2, NULL},
    }};
    return kernel_load(item, &kernel);
}

static int get_function(Library side, int id, void *value) {
    (void)side;
    return CU(cuFuncGetAttribute, value, id, kernel.function);
}

static int set_function(Library side, int id, const void *value) {
    int number = *(const int *)value;
    return side == DRIVER ? CU(cuFuncSetAttribute, kernel.function, id, number)
                          : RT(cudaFuncSetAttribute, kernel.for_runtime, id, number);
}

static void close_function(void) {
    kernel_unload(&kernel);
}

static int get_function_struct(void *record) {
    return RT(cudaFuncGetAttributes, record, kernel.for_runtime);
}

const Family function_family = {
    .group = "function attributes",
    .enums = {"CUfunction_attribute", "cudaFuncAttribute"},
    .prefixes = {"CU_FUNC_ATTRIBUTE_", "cudaFuncAttribute"},
    .mirror = "cudaFuncAttributes",
    .runtime_only_sets = true,
    .scenes = {{"the kernel", open_function, get_function, NULL, set_function, close_function,
                get_function_struct}},
};

static bool open_stream(Item *item, Facts *facts) {
    bool opened = TRY(item, DRIVER, cuStreamCreate, &stream, CU_STREAM_NON_BLOCKING) &&
                  TRY(item, DRIVER, cuEventCreate, &event, CU_EVENT_DISABLE_TIMING) &&
                  TRY(item, DRIVER, cuMemAlloc, &window, 64 * KIB);
    *facts = (Facts){{
        {"ACCESS_POLICY_WINDOW", TAKES, (int64_t)window, "base_ptr"},
        {"ACCESS_POLICY_WINDOW", TAKES, 64 * KIB, "num_bytes"},
        {"ACCESS_POLICY_WINDOW", TAKES, CU_ACCESS_PROPERTY_STREAMING, "hitProp"},
        {"COOPERATIVE", TAKES, 1, NULL},
        {"SYNCHRONIZATION_POLICY", TAKES, CU_SYNC_POLICY_YIELD, NULL},
        {"CLUSTER_DIMENSION", TAKES, 4, "x"},
        {"CLUSTER_DIMENSION", TAKES, 2, "y"},
        {"CLUSTER_DIMENSION", TAKES, 1, "z"},
        {"CLUSTER_SCHEDULING_POLICY_PREFERENCE", TAKES, 2, NULL},
        {"PROGRAMMATIC_STREAM_SERIALIZATION", TAKES, 1, NULL},
        {"PROGRAMMATIC_EVENT", TAKES, (intptr_t)event, "event"},
        {"PRIORITY", TAKES, -1, NULL},
        {"MEM_SYNC_DOMAIN_MAP", TAKES_ROUGHLY, 1, "default_"},
        {"MEM_SYNC_DOMAIN_MAP", TAKES_ROUGHLY, 0, "remote"},
        {"MEM_SYNC_DOMAIN", TAKES, 1, NULL},
        {"LAUNCH_COMPLETION_EVENT", TAKES, (intptr_t)event, "event"},
        {"DEVICE_UPDATABLE_KERNEL_NODE", TAKES, 1, "deviceUpdatable"},
        {"PREFERRED_SHARED_MEMORY_CARVEOUT", TAKES, 37, NULL},
        {"NVLINK_UTIL_CENTRIC_SCHEDULING", TAKES_ROUGHLY, 1, NULL},
    }};
    return opened;
}

static int get_stream(Library side, int id, void *value) {
    return side == DRIVER ? CU(cuStreamGetAttribute, stream, id, value)
                          : RT(cudaStreamGetAttribute, stream, id, value);
}

static int set_stream(Library side, int id, const void *value) {
    return side == DRIVER ? CU(cuStreamSetAttribute, stream, id, value)
                          : RT(cudaStreamSetAttribute, stream, id, value);
}

static bool open_launch(Item *item, Facts *facts) {
    return open_stream(item, facts) && kernel_load(item, &kernel);
}

static bool open_node(Item *item, Facts *facts) {
    if (!open_launch(item, facts) || !TRY(item, DRIVER, cuGraphCreate, &graph, 0)) {
        return false;
    }
    CUDA_KERNEL_NODE_PARAMS params = {.func = kernel.function};
    params.gridDimX = params.gridDimY = params.gridDimZ = GRID;
    params.blockDimX = THREADS;
    params.blockDimY = params.blockDimZ = 1;
    return TRY(item, DRIVER, cuGraphAddKernelNode, &node, graph, NULL, 0, &params);
}

static int get_node(Library side, int id, void *value) {
    return side == DRIVER ? CU(cuGraphKernelNodeGetAttribute, node, id, value)
                          : RT(cudaGraphKernelNodeGetAttribute, node, id, value);
}

static int set_node(Library side, int id, const void *value) {
    return side == DRIVER ? CU(cuGraphKernelNodeSetAttribute, node, id, value)
                          : RT(cudaGraphKernelNodeSetAttribute, node, id, value);
}

static int launch_by_driver(int id, const void *value) {
    CUlaunchAttribute attribute = {.id = id};
    memcpy(&attribute.value, value, sizeof attribute.value);
    CUlaunchConfig config = {GRID, GRID, GRID, THREADS, 1, 1, 0, stream, &attribute, 1};
    return CU(cuLaunchKernelEx, &config, kernel.function, NULL, NULL);
}

static int launch_by_runtime(int id, const void *value) {
    cudaLaunchAttribute attribute = {.id = id};
    memcpy(&attribute.val, value, sizeof attribute.val);
    cudaLaunchConfig_t config = {{GRID, GRID, GRID}, {THREADS, 1, 1}, 0, stream, &attribute, 1};
    return RT(cudaLaunchKernelExC, &config, kernel.for_runtime, NULL);
}

static int launch(Library side, int id, const void *value) {
    int result = side == DRIVER ? launch_by_driver(id, value) : launch_by_runtime(id, value);
    return result ? result : CU(cuStreamSynchronize, stream);
}

static void close_launch(void) {
    (void)(graph && CU(cuGraphDestroy, graph));
    (void)(stream && CU(cuStreamDestroy, stream));
    (void)(event && CU(cuEventDestroy, event));
    (void)(window && CU(cuMemFree, window));
    kernel_unload(&kernel);
    graph = NULL;
    stream = NULL;
    event = NULL;
    window = 0;
}

const Family launch_family = {
    .group = "stream and launch attributes",
    .enums = {"CUlaunchAttributeID", "cudaLaunchAttributeID"},
    .prefixes = {"CU_LAUNCH_ATTRIBUTE_", "cudaLaunchAttribute"},
    .scenes = {{"a stream", open_stream, get_stream, NULL, set_stream, close_launch, NULL},
               {"a kernel node", open_node, get_node, NULL, set_node, close_launch, NULL},
               {"a launch", open_launch, NULL, NULL, launch, close_launch, NULL}},
};

static int launch_with_large_shared_memory(void) {
    int result = CU(cuLaunchKernel, kernel.function, 1, 1, 1, THREADS, 1, 1, LARGE_SHARED_BYTES,
                    NULL, NULL, NULL);
    return result ? result : CU(cuStreamSynchronize, NULL);
}

/* Most function attributes can only be checked by reading them back. The limit on dynamic shared
 * memory can be seen at work: a large launch fails until it is raised. */
static void probe_shared_memory_launch(Item *item) {
    int id = (int)((const cudesc_enumerator *)item->subject)->value;
    if (kernel_load(item, &kernel)) {
        int before = launch_with_large_shared_memory();
        if (TRY(item, RUNTIME, cudaFuncSetAttribute, kernel.for_runtime, id, LARGE_SHARED_BYTES)) {
            bool as_expected = before && !launch_with_large_shared_memory();
            conclude(item, as_expected ? VERIFIED : MISMATCH,
                     "a launch with %d bytes %s only once it is set", LARGE_SHARED_BYTES,
                     as_expected ? "runs" : "should run");
        }
    }
    kernel_unload(&kernel);
}

void list_shared_memory_launch_checks(Checklist *checklist) {
    const cudesc_enumerator *attribute =
        family_find(&function_family, RUNTIME, "MAX_DYNAMIC_SHARED_SIZE_BYTES");
    Item item = {.group = function_family.group,
                 .needs = NEEDS_GPU | NEEDS_RUNTIME,
                 .probe = probe_shared_memory_launch,
                 .subject = attribute};
    if (attribute) {
        checklist_add(checklist, item, "%s in a launch", attribute->name);
    }
}
