/* Calls copied_driver.c and prints the results. With an argument, threads and children call it. */
#include <cuda.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WORKERS = 4, CALLS = 700 };

static char device[16];

static void copies(void) {
    char letters[] = "abcdefghijklmnop";
    char box[] = "............";
    CUDA_MEMCPY2D rows = {.srcMemoryType = CU_MEMORYTYPE_DEVICE,
                          .srcDevice = (CUdeviceptr)device,
                          .srcPitch = 8,
                          .dstMemoryType = CU_MEMORYTYPE_HOST,
                          .dstHost = box,
                          .dstXInBytes = 1,
                          .dstPitch = 6,
                          .WidthInBytes = 3,
                          .Height = 2};
    cuMemcpyHtoD((CUdeviceptr)device, letters, sizeof device);
    cuMemcpy2D(&rows);
    cuMemcpy((CUdeviceptr)device + 15, (CUdeviceptr)letters + 14, 1);
    cuMemcpy((CUdeviceptr)box + 11, (CUdeviceptr)device + 15, 1);
    cuMemcpyHtoDAsync((CUdeviceptr)device, letters, 1, NULL);
    printf("%s %d %d\n", box, rows.dstHost == box, cuCtxSynchronize());
}

static void launch(void) {
    char *to = device;
    short letter[2] = {'z'};
    CUlaunchAttribute attribute = {.id = CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE};
    CUlaunchConfig config = {.attrs = &attribute, .numAttrs = 1};
    cuLaunchKernelEx(&config, (CUfunction)8, (void *[]){(void *)&to, letter}, NULL);
    printf("%c %p\n", device[0], (void *)attribute.value.deviceUpdatableKernelNode.devNode);
}

static void failures(void) {
    char log[10] = "";
    CUmodule module = NULL;
    CUgraphNode node = NULL;
    CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *values[] = {log, (void *)sizeof log};
    cuModuleLoadDataEx(&module, "text", 2, options, values);
    printf("%s %zu %d\n", log, (size_t)values[1], values[0] == log);
    printf("%d\n", cuGraphAddEmptyNode(&node, NULL, (CUgraphNode *)16, 3));
}

static void *count_devices(void *unused) {
    for (int i = 0; i < CALLS; i++) {
        int count = 0;
        if (cuDeviceGetCount(&count) != CUDA_SUCCESS || count != 1) {
            abort();
        }
    }
    return unused;
}

/* Each child is made while the threads before it are calling. */
static int work_in_parallel(void) {
    pthread_t threads[WORKERS];
    int failed = 0;
    for (int i = 0; i < WORKERS; i++) {
        pthread_create(&threads[i], NULL, count_devices, NULL);
        if (fork() == 0) {
            count_devices(NULL);
            _exit(0);
        }
    }
    for (int i = 0; i < WORKERS; i++) {
        int status = 1;
        pthread_join(threads[i], NULL);
        wait(&status);
        failed |= status != 0;
    }
    return failed;
}

int main(int argc, char **argv) {
    (void)argv;
    cuInit(0);
    if (argc > 1) {
        return work_in_parallel();
    }
    char name[16] = "";
    cuDeviceGetName(name, 5, 0);
    cuDeviceGetCount(&(int){0});
    puts(name);
    copies();
    launch();
    failures();
    return 0;
}
