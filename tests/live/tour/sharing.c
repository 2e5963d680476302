/* What leaves the process or its context: files, handles for others, logs, and a second context. */
#include "tour.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void code_in_a_file(void) {
    char path[] = "/tmp/tour-XXXXXX";
    int file = mkstemp(path);
    if (file < 0 || write(file, ptx, strlen(ptx)) < 0) {
        perror(path);
        exit(1);
    }
    close(file);
    CUmodule module = NULL;
    CUlibrary library = NULL;
    CUlinkState state = NULL;
    CUjit_option options[] = {CU_JIT_OPTIMIZATION_LEVEL, CU_JIT_WALL_TIME};
    void *values[] = {(void *)2, NULL};
    DO(cuModuleLoad, &module, path);
    DO(cuModuleUnload, module);
    DO(cuLibraryLoadFromFile, &library, path, options, values, 2, NULL, NULL, 0);
    DO(cuLibraryUnload, library);
    if (DO(cuLinkCreate, 0, NULL, NULL, &state)) {
        DO(cuLinkAddFile, state, CU_JIT_INPUT_PTX, path, 1, options, values);
        DO(cuLinkDestroy, state);
    }
    unlink(path);
}

static void shared_event(void) {
    CUevent event = NULL;
    CUipcEventHandle handle = {{0}};
    DO(cuEventCreate, &event, CU_EVENT_INTERPROCESS | CU_EVENT_DISABLE_TIMING);
    DO(cuIpcGetEventHandle, &handle, event);
    show_truth(memcmp(&handle, &(CUipcEventHandle){{0}}, sizeof handle) != 0);
    DO(cuEventDestroy, event);
}

static void shared_memory(void) {
    const CUmemAllocationHandleType as_file = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
    CUmemAllocationProp kind = {.type = CU_MEM_ALLOCATION_TYPE_PINNED,
                                .requestedHandleTypes = as_file,
                                .location = {CU_MEM_LOCATION_TYPE_DEVICE, device}};
    CUmemGenericAllocationHandle own = 0;
    CUmemGenericAllocationHandle imported = 0;
    size_t size = 0;
    int file = -1;
    DO(cuMemGetAllocationGranularity, &size, &kind, CU_MEM_ALLOC_GRANULARITY_MINIMUM);
    DO(cuMemCreate, &own, size, &kind, 0);
    DO(cuMemExportToShareableHandle, &file, own, as_file, 0);
    DO(cuMemImportFromShareableHandle, &imported, (void *)(size_t)file, as_file);
    DO(cuMemRelease, imported);
    DO(cuMemRelease, own);
    close(file);

    CUmemPoolProps shared = {
        .allocType = kind.type, .handleTypes = as_file, .location = kind.location};
    CUmemoryPool pool = NULL;
    CUdeviceptr address = 0;
    CUmemPoolPtrExportData exported = {{0}};
    file = -1;
    DO(cuMemPoolCreate, &pool, &shared);
    DO(cuMemPoolExportToShareableHandle, &file, pool, as_file, 0);
    show_truth(close(file) == 0);
    DO(cuMemAllocFromPoolAsync, &address, BYTES, pool, stream);
    DO(cuMemPoolExportPointer, &exported, address);
    DO(cuMemFreeAsync, address, stream);
    DO(cuStreamSynchronize, stream);
    DO(cuMemPoolDestroy, pool);
}

static void error_log(void) {
    CUlogIterator since = 0;
    char text[1024] = "";
    size_t size = sizeof text;
    DO(cuLogsCurrent, &since, 0);
    DO(cuDeviceGet, &(CUdevice){0}, -1);
    DO(cuLogsDumpToMemory, &since, text, &size, 0);
    show_truth(size < sizeof text);
}

void tour_sharing(void) {
    code_in_a_file();
    shared_event();
    shared_memory();
    error_log();
    CUcontext other = NULL;
    if (DO(cuCtxCreate, &other, &(CUctxCreateParams){0}, 0, device)) {
        SAME_ONLY(other, cuCtxGetCurrent);
        DO(cuCtxDestroy, other);
    }
}
