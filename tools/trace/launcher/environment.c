#include "launcher/environment.h"

#include "common/cupti_search.h"
#include "common/recorder.h"
#include "launcher/text.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define INJECTION_VARIABLE "CUDA_INJECTION64_PATH"
#define RECORDER "libcudesc-trace.so"
#define AUDITOR "libcudesc-trace-audit.so"
#define SHIM "libcudesc-trace-shim.so"

/* Beside this program, or where it is installed relative to it. */
static bool find_library(const char *name, char found[PATH_MAX], bool is_needed) {
    char program[PATH_MAX];
    const char *folder = realpath("/proc/self/exe", program) ? dirname(program) : ".";
    const char *places[] = {".", "../lib/cudesc"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        char path[2 * PATH_MAX];
        snprintf(path, sizeof path, "%s/%s/%s", folder, places[i], name);
        if (realpath(path, found)) {
            return true;
        }
    }
    if (is_needed) {
        say("cannot find %s; put it beside this program, in %s", name, folder);
    }
    return false;
}

static void prepend(const char *variable, const char *item) {
    const char *rest = getenv(variable);
    Text list = {0};
    add_format(&list, rest && *rest ? "%s:%s" : "%s", item, rest);
    add_bytes(&list, "", 1);
    setenv(variable, list.data, 1);
    free(list.data);
}

/* The loader splits its lists at spaces and colons. A path that has one is named through a file
 * descriptor, which stays open here. */
static void add_to_loaders_list(const char *variable, const char *path) {
    char by_descriptor[64];
    if (strpbrk(path, " :")) {
        snprintf(by_descriptor, sizeof by_descriptor, "/proc/%d/fd/%d", getpid(),
                 open(path, O_PATH | O_CLOEXEC));
        path = by_descriptor;
    }
    prepend(variable, path);
}

/* The driver loads one library, and a tool that has named its own keeps the place. Nsight Compute
 * has a variable of its own, and ends a program in which it finds ours. */
static bool is_profiled(void) {
    const char *signs[] = {INJECTION_VARIABLE, "NV_COMPUTE_PROFILER_PERFWORKS_DIR"};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        const char *value = getenv(signs[i]);
        if (value && *value) {
            say("another profiler holds CUPTI (%s is %s), so CUDA's calls are not traced. Use "
                "--preload to run beside it.",
                signs[i], value);
            return true;
        }
    }
    return false;
}

static bool machine_has_cupti(const Settings *settings) {
    void *cupti = cupti_open(settings->cupti);
    return cupti && dlclose(cupti) == 0;
}

/* A program may bring its own CUPTI, as PyTorch does, and only its process can tell. So where the
 * machine has none, the shim is loaded too, and stays idle in a process that finds one. */
static bool prepare_driver(Settings *settings, const char *recorder) {
    char shim[PATH_MAX];
    if (settings->route == ROUTE_CUPTI) {
        if (is_profiled()) {
            return true;
        }
        setenv(INJECTION_VARIABLE, recorder, 1);
        if (machine_has_cupti(settings) || !find_library(SHIM, shim, false)) {
            return true;
        }
        settings->route = ROUTE_EITHER;
    } else if (!find_library(SHIM, shim, true)) {
        return false;
    }
    add_to_loaders_list("LD_PRELOAD", shim);
    /* Or a program built with AddressSanitizer would refuse to start behind another library. */
    prepend("ASAN_OPTIONS", "verify_asan_link_order=0");
    return true;
}

static bool prepare_libraries(const char *libraries) {
    char auditor[PATH_MAX];
    if (!find_library(AUDITOR, auditor, true)) {
        return false;
    }
    add_to_loaders_list("LD_AUDIT", auditor);
    setenv(LIBRARIES_VARIABLE, libraries, 1);
    return true;
}

bool environment_prepare(Options *options) {
    char recorder[PATH_MAX];
    return find_library(RECORDER, recorder, true) && setenv(RECORDER_VARIABLE, recorder, 1) == 0 &&
           prepare_driver(&options->settings, recorder) &&
           (!options->libraries[0] || prepare_libraries(options->libraries));
}
