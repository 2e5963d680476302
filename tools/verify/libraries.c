#include "libraries.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The library folders of the toolkit that this is built with, separated by colons. */
#ifndef CUDESC_LIBRARY_PATH
#define CUDESC_LIBRARY_PATH ""
#endif

static void *handles[LIBRARY_COUNT];

static const char *file_name(Library library) {
    static char names[LIBRARY_COUNT][32] = {[DRIVER] = "libcuda.so.1"};
    if (CUDA_VERSION < 12000) {
        snprintf(names[RUNTIME], sizeof *names, "libcudart.so.11.0");
        snprintf(names[CUPTI], sizeof *names, "libcupti.so.11.%d", CUDA_VERSION % 1000 / 10);
    } else {
        snprintf(names[RUNTIME], sizeof *names, "libcudart.so.%d", CUDA_VERSION / 1000);
        snprintf(names[CUPTI], sizeof *names, "libcupti.so.%d", CUDA_VERSION / 1000);
    }
    return names[library];
}

/* Tries `root` followed by each of the folders. */
static void *open_in(const char *root, const char *folders, const char *name) {
    void *handle = NULL;
    while (root && !handle && *folders) {
        int length = (int)strcspn(folders, ":");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%.*s/%s", root, length, folders, name);
        handle = dlopen(path, RTLD_NOW);
        folders += length + (folders[length] == ':');
    }
    return handle;
}

void *open_in_toolkit(const char *name) {
    static const char in_toolkit[] = "/lib64:/lib:/extras/CUPTI/lib64";
    void *handle = dlopen(name, RTLD_NOW);
    handle = handle ? handle : open_in(getenv("CUDA_HOME"), in_toolkit, name);
    handle = handle ? handle : open_in(getenv("CUDA_PATH"), in_toolkit, name);
    handle = handle ? handle : open_in("", CUDESC_LIBRARY_PATH, name);
    return handle ? handle : open_in("/usr/local/cuda", in_toolkit, name);
}

static void *open_library(Library library) {
    const char *name = file_name(library);
    return library == DRIVER ? dlopen(name, RTLD_NOW) : open_in_toolkit(name);
}

Symbol library_symbol(Library library, const char *name) {
    return handles[library] ? (Symbol)dlsym(handles[library], name) : NULL;
}

const char *result_name(Library library, int result) {
    const char *name = NULL;
    if (library == DRIVER) {
        return CU(cuGetErrorName, (CUresult)result, &name) ? NULL : name;
    }
    if (library == CUPTI) {
        return PTI(cuptiGetResultString, (CUptiResult)result, &name) ? NULL : name;
    }
    Symbol get_name = library_symbol(RUNTIME, "cudaGetErrorName");
    name = get_name ? ((__typeof__(&cudaGetErrorName))get_name)((cudaError_t)result) : NULL;
    /* For an unknown code the runtime returns "unrecognized error code"; real names begin with
     * "cuda". */
    return name && name[0] == 'c' ? name : NULL;
}

const char *result_text(Library library, int result) {
    static char number[32];
    if (result == NO_SUCH_FUNCTION) {
        return "the library has no such function";
    }
    snprintf(number, sizeof number, "error %d", result);
    const char *name = result_name(library, result);
    return name ? name : number;
}

bool step_succeeded(Item *item, Library library, int result, const char *step) {
    if (result) {
        conclude(item, UNSUPPORTED, "%s: %s", step, result_text(library, result));
    }
    return !result;
}

static int open_gpu(Machine *machine) {
    CUcontext context = NULL;
    int result = CU(cuInit, 0);
    result = result ? result : CU(cuDeviceGetName, machine->gpu, sizeof machine->gpu, DEVICE);
    result = result ? result : CU(cuDevicePrimaryCtxRetain, &context, DEVICE);
    return result ? result : CU(cuCtxSetCurrent, context);
}

/* After 13.0, any call to CUPTI fails without a driver, or even crashes. */
static bool cupti_works(const Machine *machine) {
    int release = machine->runtime_version ? machine->runtime_version : CUDA_VERSION;
    return handles[CUPTI] && (machine->met & NEEDS_GPU || release <= 13000);
}

void machine_open(Machine *machine) {
    *machine = (Machine){0};
    for (Library library = DRIVER; library < LIBRARY_COUNT; library++) {
        handles[library] = open_library(library);
    }
    (void)CU(cuDriverGetVersion, &machine->driver_version);
    int result = open_gpu(machine);
    if (result) {
        snprintf(machine->no_gpu, sizeof machine->no_gpu, "%s",
                 handles[DRIVER] ? result_text(DRIVER, result) : "libcuda.so.1 was not found");
    }
    (void)RT(cudaRuntimeGetVersion, &machine->runtime_version);
    machine->met |= result ? 0 : NEEDS_GPU;
    /* The toolkit's stub libcuda loads too, but cannot even name CUDA_SUCCESS. A real driver can,
     * with or without a GPU. */
    machine->met |= !result || result_name(DRIVER, CUDA_SUCCESS) ? NEEDS_DRIVER : 0;
    machine->met |= handles[RUNTIME] ? NEEDS_RUNTIME : 0;
    machine->met |= cupti_works(machine) ? NEEDS_CUPTI : 0;
}

bool machine_suits(const Machine *machine, Item *item) {
    Needs missing = item->needs & ~machine->met;
    Library library = missing & NEEDS_RUNTIME ? RUNTIME : CUPTI;
    if (missing && !(missing & (NEEDS_GPU | NEEDS_DRIVER)) && !handles[library]) {
        conclude(item, NOT_CHECKED, "%s was not found: set CUDA_HOME or LD_LIBRARY_PATH",
                 file_name(library));
    } else if (missing) {
        conclude(item, NOT_CHECKED, "no GPU: %s", machine->no_gpu);
    }
    item->cut_short = missing != 0;
    return !missing;
}
