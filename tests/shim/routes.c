/* Reaches the driver in each way that a program can, and prints what it is told. */
#include <cuda.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef CUresult GetVersion(int *version);
typedef CUresult ProcAddress(const char *name, void **found, int version, cuuint64_t flags, void *);

static void say_version(const char *route, void *function) {
    int version = 0;
    if (function) {
        ((GetVersion *)function)(&version);
    }
    printf("%s %d\n", route, version);
    fflush(stdout);
}

static void at_exit(void) {
    say_version("exit", (void *)cuDriverGetVersion);
}

__attribute__((constructor)) static void before_main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "edges") == 0) {
        say_version("constructor", (void *)cuDriverGetVersion);
        atexit(at_exit);
    }
}

static void *asked(const char *form, const char *name, int version, cuuint64_t flags) {
    void *found = NULL;
    ProcAddress *ask = (ProcAddress *)dlsym(dlopen("libcuda.so.1", RTLD_NOW), form);
    return ask(name, &found, version, flags, NULL) == CUDA_SUCCESS ? found : NULL;
}

static void every_route(const char *path) {
    const char *name = "cuDriverGetVersion";
    say_version("link", (void *)cuDriverGetVersion);
    say_version("name", dlsym(dlopen("libcuda.so.1", RTLD_NOW), name));
    say_version("path", dlsym(dlopen(path, RTLD_NOW), name));
    say_version("default", dlsym(RTLD_DEFAULT, name));
    say_version("proc", asked("cuGetProcAddress", name, 11030, 0));
    say_version("proc_v2", asked("cuGetProcAddress_v2", name, 12000, 0));
    void *found = NULL;
    ((ProcAddress *)asked("cuGetProcAddress", "cuGetProcAddress", 12000, 0))(name, &found, 2020, 0,
                                                                             NULL);
    say_version("proc_of_proc", found);
}

static void call_forms(void) {
    typedef CUresult Query(CUstream);
    for (cuuint64_t flags = 0; flags <= CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM; flags++) {
        Query *query = (Query *)asked("cuGetProcAddress_v2", "cuStreamQuery", 12000, flags);
        printf("%d ", query(NULL) == CUDA_ERROR_PROFILER_NOT_INITIALIZED);
    }
    typedef CUresult Allocate(CUdeviceptr *, size_t);
    for (int version = 3010; version <= 3020; version += 10) {
        CUdeviceptr address = 0;
        ((Allocate *)asked("cuGetProcAddress_v2", "cuMemAlloc", version, 0))(&address, 77);
        printf("%llu ", address);
    }
}

/* For each name on stdin: what dlsym says, and the symbol that each version and flag gives. */
static void list_answers(void) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW);
    ProcAddress *ask = (ProcAddress *)dlsym(driver, "cuGetProcAddress_v2");
    const int versions[] = {2000,  3020,  7000,  10010, 11030, 12000,
                            12020, 12080, 13000, 13020, 99000};
    for (char name[200]; scanf("%199s", name) == 1;) {
        printf("%s %d", name, dlsym(driver, name) != NULL);
        printf(" %d", dlerror() != NULL);
        for (size_t i = 0; i < 3 * sizeof versions / sizeof *versions; i++) {
            void *found = NULL;
            int detail = -1;
            CUresult status = ask(name, &found, versions[i / 3], i % 3, &detail);
            Dl_info info = {0};
            dladdr(found, &info);
            printf(" %d,%d,%s", status, detail,
                   info.dli_sname ? info.dli_sname
                   : found        ? "?"
                                  : "-");
        }
        putchar('\n');
    }
}

enum { THREADS = 8 };
static pthread_barrier_t start;

static void *first_calls(void *version) {
    const char *name = NULL;
    pthread_barrier_wait(&start);
    cuGetErrorName(CUDA_SUCCESS, &name);
    cuDriverGetVersion(version);
    return (void *)name;
}

/* Threads race to make the first calls, and then a child makes one of its own. */
static void race(void) {
    pthread_t threads[THREADS];
    int versions[THREADS] = {0};
    pthread_barrier_init(&start, NULL, THREADS);
    for (size_t i = 0; i < THREADS; i++) {
        pthread_create(&threads[i], NULL, first_calls, &versions[i]);
    }
    for (size_t i = 0; i < THREADS; i++) {
        void *name = NULL;
        pthread_join(threads[i], &name);
        printf("%s %d\n", (char *)name, versions[i]);
    }
    fflush(stdout);
    if (fork() == 0) {
        say_version("child", asked("cuGetProcAddress_v2", "cuDriverGetVersion", 12000, 0));
        _exit(0);
    }
    wait(NULL);
}

static void pass_arguments(void) {
    CUipcMemHandle handle = {.reserved = {1, 2, 3}};
    const char *name = NULL;
    cuInit(0);
    cuTexRefSetMipmapLevelClamp((CUtexref)0x10, 1.5F, -2.25F);
    cuLaunchKernel((CUfunction)0x20, 1, 2, 3, 4, 5, 6, 7, CU_STREAM_LEGACY, NULL, (void **)0x40);
    cuIpcOpenMemHandle(NULL, handle, 0);
    cuGetErrorName(CUDA_SUCCESS, &name);
    puts(name);
}

int main(int argc, char **argv) {
    const char *what = argc > 1 ? argv[1] : "";
    if (strcmp(what, "routes") == 0) {
        every_route(argv[2]);
    } else if (strcmp(what, "forms") == 0) {
        call_forms();
    } else if (strcmp(what, "answers") == 0) {
        list_answers();
    } else if (strcmp(what, "race") == 0) {
        race();
    } else if (strcmp(what, "arguments") == 0) {
        pass_arguments();
    }
    return 0;
}
