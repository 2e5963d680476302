/* The attributes of pointers, managed ranges, memory pools and graphs' memory. */
#include "family.h"

enum { BYTES = 192 * KIB, INSIDE = 4 * KIB };

static CUdeviceptr memory;
static void *host_memory;
static CUmemoryPool pool;
static CUgraph graph;
static CUgraphExec executable;

static void release_memory(void) {
    (void)(host_memory ? CU(cuMemFreeHost, host_memory) : memory && CU(cuMemFree, memory));
    memory = 0;
    host_memory = NULL;
}

/* The probe asks about a pointer into the middle of the allocation, so that the pointer's own
 * address and the allocation's start cannot be confused. */
static void describe_pointer(Facts *facts, CUmemorytype type, bool is_managed) {
    CUcontext context = NULL;
    (void)CU(cuCtxGetCurrent, &context);
    *facts = (Facts){{
        {"CONTEXT", HOLDS, (intptr_t)context, NULL},
        {"MEMORY_TYPE", HOLDS, type, NULL},
        {"DEVICE_POINTER", HOLDS, (int64_t)memory + INSIDE, NULL},
        {"HOST_POINTER", HOLDS, (int64_t)memory + INSIDE, NULL},
        {"SYNC_MEMOPS", TAKES, 1, NULL},
        {"BUFFER_ID", HOLDS_AT_LEAST, 1, NULL},
        {"IS_MANAGED", HOLDS, is_managed, NULL},
        {"DEVICE_ORDINAL", HOLDS, DEVICE, NULL},
        {"RANGE_START_ADDR", HOLDS, (int64_t)memory, NULL},
        {"RANGE_SIZE", HOLDS, BYTES, NULL},
        {"MAPPED", HOLDS, 1, NULL},
        {"ACCESS_FLAGS", HOLDS, CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE, NULL},
        {"MEMPOOL_HANDLE", HOLDS, 0, NULL},
        {"MAPPING_SIZE", HOLDS_AT_LEAST, BYTES, NULL},
    }};
}

static bool open_device_memory(Item *item, Facts *facts) {
    bool opened = TRY(item, DRIVER, cuMemAlloc, &memory, BYTES);
    describe_pointer(facts, CU_MEMORYTYPE_DEVICE, false);
    return opened;
}

static bool open_host_memory(Item *item, Facts *facts) {
    bool opened = TRY(item, DRIVER, cuMemAllocHost, &host_memory, BYTES);
    memory = (uintptr_t)host_memory;
    describe_pointer(facts, CU_MEMORYTYPE_HOST, false);
    return opened;
}

static bool open_managed_memory(Item *item, Facts *facts) {
    bool opened = TRY(item, DRIVER, cuMemAllocManaged, &memory, BYTES, CU_MEM_ATTACH_GLOBAL);
    describe_pointer(facts, CU_MEMORYTYPE_DEVICE, true);
    return opened;
}

static int get_pointer(Library side, int id, void *value) {
    (void)side;
    return CU(cuPointerGetAttribute, value, id, memory + INSIDE);
}

static int set_pointer(Library side, int id, const void *value) {
    (void)side;
    return CU(cuPointerSetAttribute, value, id, memory + INSIDE);
}

static int get_pointer_struct(void *record) {
    return RT(cudaPointerGetAttributes, record, (const void *)(memory + INSIDE));
}

const Family pointer_family = {
    .group = "pointer attributes",
    .enums = {"CUpointer_attribute"},
    .prefixes = {"CU_POINTER_ATTRIBUTE_"},
    .mirror = "cudaPointerAttributes",
    /* The runtime has a type of its own for managed memory, so its struct is not compared there. */
    .scenes = {{"device memory", open_device_memory, get_pointer, NULL, set_pointer, release_memory,
                get_pointer_struct},
               {"pinned memory", open_host_memory, get_pointer, NULL, set_pointer, release_memory,
                get_pointer_struct},
               {"managed memory", open_managed_memory, get_pointer, NULL, set_pointer,
                release_memory, NULL}},
};

/* These two call the oldest symbols by name. Every driver exports those, while the header maps the
 * plain names to different symbols and signatures in different releases. */
static bool advise(Item *item, CUmem_advise advice, CUdevice device) {
    typedef CUresult (*Advise)(CUdeviceptr, size_t, CUmem_advise, CUdevice);
    int result = CALL_AS(DRIVER, Advise, "cuMemAdvise", memory, BYTES, advice, device);
    return step_succeeded(item, DRIVER, result, "cuMemAdvise");
}

static bool prefetch(Item *item, CUdevice device) {
    typedef CUresult (*Prefetch)(CUdeviceptr, size_t, CUdevice, CUstream);
    int result = CALL_AS(DRIVER, Prefetch, "cuMemPrefetchAsync", memory, BYTES, device, NULL);
    return step_succeeded(item, DRIVER, result, "cuMemPrefetchAsync") &&
           TRY(item, DRIVER, cuStreamSynchronize, NULL);
}

static bool open_range(Item *item, Facts *facts, CUdevice preferred, CUdevice fetched) {
    enum { ON_DEVICE = 1, ON_HOST = 2 }; /* CUmemLocationType lacks the second before 12.2 */
    bool read_mostly = preferred == CU_DEVICE_CPU;
    *facts = (Facts){{
        {"READ_MOSTLY", HOLDS, read_mostly, NULL},
        {"PREFERRED_LOCATION", HOLDS, preferred, NULL},
        {"PREFERRED_LOCATION_TYPE", HOLDS, preferred == DEVICE ? ON_DEVICE : ON_HOST, NULL},
        {"ACCESSED_BY", HOLDS, DEVICE, NULL},
        {"LAST_PREFETCH_LOCATION", HOLDS, fetched, NULL},
        {"LAST_PREFETCH_LOCATION_TYPE", HOLDS, fetched == DEVICE ? ON_DEVICE : ON_HOST, NULL},
        {preferred == DEVICE ? "PREFERRED_LOCATION_ID" : "LAST_PREFETCH_LOCATION_ID", HOLDS, DEVICE,
         NULL},
    }};
    return TRY(item, DRIVER, cuMemAllocManaged, &memory, BYTES, CU_MEM_ATTACH_GLOBAL) &&
           (!read_mostly || advise(item, CU_MEM_ADVISE_SET_READ_MOSTLY, DEVICE)) &&
           advise(item, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, preferred) &&
           advise(item, CU_MEM_ADVISE_SET_ACCESSED_BY, DEVICE) && prefetch(item, fetched);
}

static bool open_range_on_device(Item *item, Facts *facts) {
    return open_range(item, facts, CU_DEVICE_CPU, DEVICE);
}

static bool open_range_on_host(Item *item, Facts *facts) {
    return open_range(item, facts, DEVICE, CU_DEVICE_CPU);
}

/* Here the caller passes the value's size, and CUDA refuses one that is too small. So the smallest
 * size that it accepts is the true width. */
static int get_range(Library side, int id, void *value) {
    int result = NO_SUCH_FUNCTION;
    for (size_t size = 1; result && size <= 16; size *= 2) {
        result = side == DRIVER
                     ? CU(cuMemRangeGetAttribute, value, size, id, memory, BYTES)
                     : RT(cudaMemRangeGetAttribute, value, size, id, (const void *)memory, BYTES);
    }
    return result;
}

const Family range_family = {
    .group = "memory range attributes",
    .enums = {"CUmem_range_attribute", "cudaMemRangeAttribute"},
    .prefixes = {"CU_MEM_RANGE_ATTRIBUTE_", "cudaMemRangeAttribute"},
    .scenes = {{"a range on the device", open_range_on_device, get_range, .close = release_memory},
               {"a range on the host", open_range_on_host, get_range, .close = release_memory}},
};

static bool open_pool(Item *item, Facts *facts) {
    *facts = (Facts){{
        {"REUSE_FOLLOW_EVENT_DEPENDENCIES", TAKES, 0, NULL},
        {"REUSE_ALLOW_OPPORTUNISTIC", TAKES, 0, NULL},
        {"REUSE_ALLOW_INTERNAL_DEPENDENCIES", TAKES, 0, NULL},
        {"RELEASE_THRESHOLD", TAKES, INT64_C(0x100000002), NULL},
        {"RESERVED_MEM_CURRENT", HOLDS_AT_LEAST, MIB, NULL},
        {"RESERVED_MEM_HIGH", HOLDS_AT_LEAST, 3 * MIB, NULL},
        {"RESERVED_MEM_HIGH", TAKES, 0, NULL},
        {"USED_MEM_CURRENT", HOLDS, MIB, NULL},
        {"USED_MEM_HIGH", HOLDS, 3 * MIB, NULL},
        {"USED_MEM_HIGH", TAKES, 0, NULL},
    }};
    CUmemPoolProps properties = {.allocType = CU_MEM_ALLOCATION_TYPE_PINNED,
                                 .location = {.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = DEVICE}};
    CUdeviceptr passing = 0;
    return TRY(item, DRIVER, cuMemPoolCreate, &pool, &properties) &&
           TRY(item, DRIVER, cuMemAllocFromPoolAsync, &memory, MIB, pool, NULL) &&
           TRY(item, DRIVER, cuMemAllocFromPoolAsync, &passing, 2 * MIB, pool, NULL) &&
           TRY(item, DRIVER, cuMemFreeAsync, passing, NULL) &&
           TRY(item, DRIVER, cuStreamSynchronize, NULL);
}

static int get_pool(Library side, int id, void *value) {
    return side == DRIVER ? CU(cuMemPoolGetAttribute, pool, id, value)
                          : RT(cudaMemPoolGetAttribute, pool, id, value);
}

static int set_pool(Library side, int id, const void *value) {
    return side == DRIVER ? CU(cuMemPoolSetAttribute, pool, id, (void *)value)
                          : RT(cudaMemPoolSetAttribute, pool, id, (void *)value);
}

/* A high-water mark reads back as zero only when nothing is in use. */
static void empty_pool(void) {
    (void)(memory && CU(cuMemFreeAsync, memory, NULL));
    memory = 0;
    (void)CU(cuStreamSynchronize, NULL);
    (void)(pool && CU(cuMemPoolTrimTo, pool, 0));
}

static void close_pool(void) {
    empty_pool();
    (void)(pool && CU(cuMemPoolDestroy, pool));
    pool = NULL;
}

const Family pool_family = {
    .group = "memory pool attributes",
    .enums = {"CUmemPool_attribute", "cudaMemPoolAttr"},
    .prefixes = {"CU_MEMPOOL_ATTR_", "cudaMemPool"},
    .scenes = {{"a pool", open_pool, get_pool, empty_pool, set_pool, close_pool, NULL}},
};

static bool launch_graph(Item *item) {
    CUDA_MEM_ALLOC_NODE_PARAMS params = {
        .poolProps = {.allocType = CU_MEM_ALLOCATION_TYPE_PINNED,
                      .location = {.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = DEVICE}},
        .bytesize = MIB};
    CUgraphNode node = NULL;
    bool launched = TRY(item, DRIVER, cuGraphCreate, &graph, 0) &&
                    TRY(item, DRIVER, cuGraphAddMemAllocNode, &node, graph, NULL, 0, &params) &&
                    TRY(item, DRIVER, cuGraphInstantiateWithFlags, &executable, graph, 0) &&
                    TRY(item, DRIVER, cuGraphLaunch, executable, NULL);
    memory = launched ? params.dptr : 0;
    return launched && TRY(item, DRIVER, cuStreamSynchronize, NULL);
}

static void release_graph(void) {
    release_memory();
    (void)(executable && CU(cuGraphExecDestroy, executable));
    (void)(graph && CU(cuGraphDestroy, graph));
    executable = NULL;
    graph = NULL;
    (void)CU(cuStreamSynchronize, NULL);
    (void)CU(cuDeviceGraphMemTrim, DEVICE);
}

static bool open_graph(Item *item, Facts *facts) {
    *facts = (Facts){{
        {"USED_MEM_CURRENT", HOLDS_AT_LEAST, MIB, NULL},
        {"USED_MEM_HIGH", HOLDS_AT_LEAST, MIB, NULL},
        {"RESERVED_MEM_CURRENT", HOLDS_AT_LEAST, MIB, NULL},
        {"RESERVED_MEM_HIGH", HOLDS_AT_LEAST, MIB, NULL},
    }};
    return launch_graph(item);
}

static bool open_released_graph(Item *item, Facts *facts) {
    *facts = (Facts){{
        {"USED_MEM_CURRENT", HOLDS, 0, NULL},
        {"USED_MEM_HIGH", HOLDS_AT_LEAST, MIB, NULL},
        {"USED_MEM_HIGH", TAKES, 0, NULL},
        {"RESERVED_MEM_CURRENT", HOLDS, 0, NULL},
        {"RESERVED_MEM_HIGH", HOLDS_AT_LEAST, MIB, NULL},
        {"RESERVED_MEM_HIGH", TAKES, 0, NULL},
    }};
    bool launched = launch_graph(item);
    release_graph();
    return launched;
}

static int get_graph(Library side, int id, void *value) {
    return side == DRIVER ? CU(cuDeviceGetGraphMemAttribute, DEVICE, id, value)
                          : RT(cudaDeviceGetGraphMemAttribute, DEVICE, id, value);
}

static int set_graph(Library side, int id, const void *value) {
    return side == DRIVER ? CU(cuDeviceSetGraphMemAttribute, DEVICE, id, (void *)value)
                          : RT(cudaDeviceSetGraphMemAttribute, DEVICE, id, (void *)value);
}

const Family graph_memory_family = {
    .group = "graph memory attributes",
    .enums = {"CUgraphMem_attribute", "cudaGraphMemAttributeType"},
    .prefixes = {"CU_GRAPH_MEM_ATTR_", "cudaGraphMemAttr"},
    .scenes = {{"a graph that allocates", open_graph, get_graph, .close = release_graph},
               {"a graph that is gone", open_released_graph, get_graph, .set = set_graph}},
};
