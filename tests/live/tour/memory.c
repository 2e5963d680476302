/* Linear memory: allocations, copies, pools and mappings. */
#include "tour.h"

static void fills(void) {
    DO(cuMemsetD32, second, 0x01020304, COUNT);
    DO(cuMemsetD16, second, 0x0506, 40);
    DO(cuMemsetD2D8, second, 32, 1, 3, 2);
    DO(cuMemsetD2D16, second + 4, 32, 2, 2, 2);
    DO(cuMemsetD2D32, second + 8, 32, 3, 1, 2);
    DO(cuMemsetD8Async, second + 100, 4, 4, stream);
    DO(cuMemsetD16Async, second + 104, 5, 2, stream);
    DO(cuMemsetD32Async, second + 108, 6, 1, stream);
    DO(cuMemsetD2D8Async, second + 128, 32, 7, 3, 2, stream);
    DO(cuMemsetD2D16Async, second + 132, 32, 8, 2, 2, stream);
    DO(cuMemsetD2D32Async, second + 136, 32, 9, 1, 2, stream);
    show_second();
}

static void copies(void) {
    DO(cuMemcpyHtoD, first, pattern, BYTES);
    DO(cuMemcpyDtoD, second, first, BYTES);
    DO(cuMemcpy, second, first + 4, 8);
    DO(cuMemcpy, second + 48, (CUdeviceptr)(pattern + 2), 8);
    GOT(int, DO(cuMemcpy, (CUdeviceptr)&value, first, sizeof value));
    DO(cuMemcpyPeer, second + 8, context, first, context, 8);
    DO(cuMemcpyAsync, second + 16, first, 8, stream);
    DO(cuMemcpyDtoDAsync, second + 24, first, 8, stream);
    DO(cuMemcpyPeerAsync, second + 32, context, first, context, 8, stream);
    DO(cuMemcpyHtoDAsync, second + 40, pattern, 8, stream);
    CUdeviceptr targets[] = {second + 64, second + 96};
    CUdeviceptr sources[] = {first, first + 8};
    size_t sizes[] = {8, 12};
    CUmemcpyAttributes order = {.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM};
    DO(cuMemcpyBatchAsync, targets, sources, sizes, 2, &order, &(size_t){0}, 1, stream);
    CUDA_MEMCPY3D_BATCH_OP box = {
        .src = {CU_MEMCPY_OPERAND_TYPE_POINTER, .op.ptr.ptr = first},
        .dst = {CU_MEMCPY_OPERAND_TYPE_POINTER, .op.ptr.ptr = second + 128},
        .extent = {4, 2, 2},
        .srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM};
    DO(cuMemcpy3DBatchAsync, 1, &box, 0, stream);
    show_second();
}

static void pitched_copies(void) {
    CUDA_MEMCPY2D up = {.srcMemoryType = CU_MEMORYTYPE_HOST,
                        .srcHost = pattern,
                        .srcPitch = 32,
                        .srcXInBytes = 4,
                        .srcY = 1,
                        .dstMemoryType = CU_MEMORYTYPE_DEVICE,
                        .dstDevice = second,
                        .dstPitch = 16,
                        .WidthInBytes = 12,
                        .Height = 3};
    DO(cuMemcpy2D, &up);
    up.dstY = 4;
    DO(cuMemcpy2DUnaligned, &up);
    up.dstY = 8;
    DO(cuMemcpy2DAsync, &up, stream);
    show_second();

    int box[COUNT] = {0};
    CUDA_MEMCPY3D down = {.srcMemoryType = CU_MEMORYTYPE_DEVICE,
                          .srcDevice = first,
                          .srcPitch = 16,
                          .srcHeight = 2,
                          .dstMemoryType = CU_MEMORYTYPE_HOST,
                          .dstHost = box,
                          .dstPitch = 16,
                          .dstHeight = 4,
                          .dstXInBytes = 4,
                          .dstY = 1,
                          .dstZ = 1,
                          .WidthInBytes = 8,
                          .Height = 2,
                          .Depth = 2};
    DO(cuMemcpy3D, &down);
    SHOW(box);
    down.dstZ = 0;
    DO(cuMemcpy3DAsync, &down, stream);
    DO(cuStreamSynchronize, stream);
    SHOW(box);
    CUDA_MEMCPY3D_PEER across = {.srcMemoryType = CU_MEMORYTYPE_DEVICE,
                                 .srcDevice = first,
                                 .srcContext = context,
                                 .srcPitch = 16,
                                 .srcHeight = 2,
                                 .dstMemoryType = CU_MEMORYTYPE_DEVICE,
                                 .dstDevice = second,
                                 .dstContext = context,
                                 .dstPitch = 32,
                                 .dstHeight = 2,
                                 .WidthInBytes = 8,
                                 .Height = 2,
                                 .Depth = 2};
    DO(cuMemcpy3DPeer, &across);
    across.dstXInBytes = 8;
    DO(cuMemcpy3DPeerAsync, &across, stream);
    show_second();
}

static void host_memory(void) {
    static _Alignas(4096) char page[4096];
    void *pinned = NULL;
    void *mapped = NULL;
    CUdeviceptr alias = 0;
    if (DO(cuMemAllocHost, &pinned, BYTES) && pinned) {
        DO(cuMemcpyDtoHAsync, pinned, first, BYTES, stream);
        DO(cuStreamSynchronize, stream);
        show_bytes("pinned", pinned, BYTES);
        DO(cuMemFreeHost, pinned);
    }
    DO(cuMemHostAlloc, &mapped, BYTES, CU_MEMHOSTALLOC_DEVICEMAP);
    GET(unsigned, cuMemHostGetFlags, mapped);
    DO(cuMemHostGetDevicePointer, &alias, mapped, 0);
    show_truth(alias != 0);
    DO(cuMemFreeHost, mapped);
    DO(cuMemHostRegister, page, sizeof page, 0);
    DO(cuMemHostUnregister, page);
}

static void pointers(void) {
    size_t size = 0;
    size_t pitch = 0;
    CUdeviceptr pitched = 0;
    GET_LAST(size_t, cuMemGetInfo, &size);
    show_truth(size != 0);
    SAME(second, cuMemGetAddressRange, &size, second + 4);
    SHOW(size);
    DO(cuMemAllocPitch, &pitched, &pitch, 100, 2, 4);
    show_truth(pitched != 0);
    SHOW(pitch);
    CUipcMemHandle shared = {{0}};
    DO(cuIpcGetMemHandle, &shared, pitched);
    show_truth(memcmp(&shared, &(CUipcMemHandle){{0}}, sizeof shared) != 0);
    DO(cuMemFree, pitched);

    DO(cuPointerSetAttribute, &(int){1}, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, first);
    GET(int, cuPointerGetAttribute, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, first);
    GET(size_t, cuPointerGetAttribute, CU_POINTER_ATTRIBUTE_RANGE_SIZE, first);
    CUpointer_attribute asked[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                   CU_POINTER_ATTRIBUTE_RANGE_SIZE};
    unsigned type = 0;
    size = 0;
    DO(cuPointerGetAttributes, 2, asked, (void *[]){&type, &size}, first);
    SHOW(type);
    SHOW(size);
}

static void managed_memory(void) {
    enum { SIZE = 4096 };
    CUdeviceptr managed = 0;
    CUmemLocation here = {CU_MEM_LOCATION_TYPE_DEVICE, device};
    if (!DO(cuMemAllocManaged, &managed, SIZE, CU_MEM_ATTACH_GLOBAL)) {
        return;
    }
    DO(cuMemAdvise, managed, SIZE, CU_MEM_ADVISE_SET_ACCESSED_BY, here);
    DO(cuMemPrefetchBatchAsync, &managed, &(size_t){SIZE}, 1, &here, &(size_t){0}, 1, 0, stream);
    DO(cuMemPrefetchAsync, managed, SIZE, here, 0, stream);
    DO(cuStreamAttachMemAsync, stream, managed, 0, CU_MEM_ATTACH_GLOBAL);
    DO(cuStreamSynchronize, stream);
    int readers[2] = {9, 9};
    DO(cuMemRangeGetAttribute, readers, sizeof readers, CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY, managed,
       SIZE);
    SHOW(readers);
    int values[2] = {9, 9};
    CUmem_range_attribute asked[] = {CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY,
                                     CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION};
    size_t sizes[] = {sizeof(int), sizeof(int)};
    DO(cuMemRangeGetAttributes, (void *[]){values, values + 1}, sizes, asked, 2, managed, SIZE);
    SHOW(values);
    DO(cuMemFree, managed);
}

void tour_memory(void) {
    fills();
    copies();
    pitched_copies();
    host_memory();
    pointers();
    managed_memory();
}

static void mappings(CUmemAccessDesc access) {
    CUmemAllocationProp kind = {.type = CU_MEM_ALLOCATION_TYPE_PINNED, .location = access.location};
    CUmemAllocationProp seen = {0};
    size_t size = 0;
    CUdeviceptr address = 0;
    CUmemGenericAllocationHandle handle = 0;
    if (!DO(cuMemGetAllocationGranularity, &size, &kind, CU_MEM_ALLOC_GRANULARITY_MINIMUM) ||
        !DO(cuMemAddressReserve, &address, size, 0, 0, 0) ||
        !DO(cuMemCreate, &handle, size, &kind, 0)) {
        return;
    }
    DO(cuMemMap, address, size, 0, handle, 0);
    DO(cuMemSetAccess, address, size, &access, 1);
    GET(unsigned long long, cuMemGetAccess, &access.location, address);
    DO(cuMemGetAllocationPropertiesFromHandle, &seen, handle);
    SHOW(seen.type);
    SAME(handle, cuMemRetainAllocationHandle, (void *)address);
    DO(cuMemRelease, handle);
    DO(cuMemUnmap, address, size);
    DO(cuMemRelease, handle);
    DO(cuMemAddressFree, address, size);
}

void tour_pools(void) {
    CUmemAccessDesc access = {{CU_MEM_LOCATION_TYPE_DEVICE, device},
                              CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    CUmemPoolProps kind = {.allocType = CU_MEM_ALLOCATION_TYPE_PINNED, .location = access.location};
    CUmemoryPool usual = NULL;
    CUmemoryPool own = NULL;
    CUdeviceptr address = 0;
    DO(cuDeviceGetDefaultMemPool, &usual, device);
    SAME(usual, cuMemGetDefaultMemPool, &access.location, CU_MEM_ALLOCATION_TYPE_PINNED);
    DO(cuMemPoolCreate, &own, &kind);
    DO(cuMemPoolSetAttribute, own, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, &(cuuint64_t){1 << 20});
    GET_LAST(cuuint64_t, cuMemPoolGetAttribute, own, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD);
    DO(cuMemPoolSetAccess, own, &access, 1);
    GET(CUmemAccess_flags, cuMemPoolGetAccess, own, &access.location);
    DO(cuDeviceSetMemPool, device, own);
    SAME(own, cuDeviceGetMemPool, device);
    DO(cuMemSetMemPool, &access.location, CU_MEM_ALLOCATION_TYPE_PINNED, usual);
    SAME(usual, cuMemGetMemPool, &access.location, CU_MEM_ALLOCATION_TYPE_PINNED);
    DO(cuMemAllocFromPoolAsync, &address, BYTES, own, stream);
    show_truth(address != 0);
    DO(cuMemFreeAsync, address, stream);
    address = 0;
    DO(cuMemAllocAsync, &address, BYTES, stream);
    show_truth(address != 0);
    DO(cuMemFreeAsync, address, stream);
    DO(cuStreamSynchronize, stream);
    DO(cuMemPoolTrimTo, own, 0);
    DO(cuMemPoolDestroy, own);
    mappings(access);
}
