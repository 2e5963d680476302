#include "inject/profiler.h"

#include "cudesc.h"
#include "inject/channel.h"

#include <dlfcn.h>
#include <glob.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ANY_CUPTI "libcupti.so.[0-9]*"
#define UNTRACED ", so the command runs untraced. "

enum { MULTIPLE_SUBSCRIBERS = 39 }; /* CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED */

typedef struct {
    const char *part;
    const char *path;
} LoadedSearch;

static int note_if_matching(struct dl_phdr_info *object, size_t size, void *context) {
    (void)size;
    LoadedSearch *search = context;
    search->path = strstr(object->dlpi_name, search->part) ? object->dlpi_name : NULL;
    return search->path != NULL;
}

/* The first library of the process whose path holds `part`; NULL if none. */
static const char *find_loaded(const char *part) {
    LoadedSearch search = {.part = part};
    dl_iterate_phdr(note_if_matching, &search);
    return search.path;
}

static void *open_library(const char *name) {
    return name ? dlopen(name, RTLD_NOW | RTLD_LOCAL) : NULL;
}

static void *open_matching(const char *start, size_t length, const char *rest) {
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%.*s%s", (int)length, start, rest);
    glob_t found = {0};
    void *library = NULL;
    glob(pattern, GLOB_BRACE, NULL, &found);
    for (size_t i = 0; !library && i < found.gl_pathc; i++) {
        library = open_library(found.gl_pathv[i]);
    }
    globfree(&found);
    return library;
}

/* Completes the path of a loaded library, from where `part` is in it, with the pattern `rest`. */
static void *open_near(const char *part, const char *rest) {
    const char *path = find_loaded(part);
    return path ? open_matching(path, strstr(path, part) - path, rest) : NULL;
}

/* The copy that the program has loaded or may load later; two in one process would fight. */
static void *open_programs_own(void) {
    void *library = open_library(find_loaded("/libcupti"));
    if (!library) {
        library = open_near("/libcudart", "{,/../../cuda_cupti/lib}/" ANY_CUPTI);
    }
    return library ? library : open_near("-packages/", "-packages/nvidia/*/lib/" ANY_CUPTI);
}

static void *open_installed(void) {
    char major[32];
    snprintf(major, sizeof major, "libcupti.so.%d", CUDESC_CUDA_VERSION / 1000);
    const char *names[] = {major, "libcupti.so." CUDESC_TOOLKIT_VERSION, "libcupti.so"};
    const char *toolkits[] = {getenv("CUDA_HOME"), getenv("CUDA_PATH"), "/usr/local/cuda"};
    void *library = NULL;
    for (size_t i = 0; !library && i < sizeof names / sizeof *names; i++) {
        library = open_library(names[i]);
    }
    for (size_t i = 0; !library && i < sizeof toolkits / sizeof *toolkits; i++) {
        if (toolkits[i]) {
            library = open_matching(toolkits[i], strlen(toolkits[i]),
                                    "/{lib64,lib,extras/CUPTI/lib64}/" ANY_CUPTI);
        }
    }
    return library;
}

static bool bind_functions(Cupti *cupti, void *library) {
    struct link_map *object;
    if (dlinfo(library, RTLD_DI_LINKMAP, &object) != 0) {
        return false;
    }
    cupti->path = object->l_name;
    return (cupti->subscribe = dlsym(library, "cuptiSubscribe")) &&
           (cupti->get_version = dlsym(library, "cuptiGetVersion")) &&
           (cupti->get_result_string = dlsym(library, "cuptiGetResultString")) &&
           (cupti->get_callback_name = dlsym(library, "cuptiGetCallbackName")) &&
           (cupti->enable_domain = dlsym(library, "cuptiEnableDomain")) &&
           (cupti->enable_callback = dlsym(library, "cuptiEnableCallback"));
}

bool cupti_check(const Cupti *cupti, int result) {
    if (result == MULTIPLE_SUBSCRIBERS) {
        channel_notice(NOTICE_CUPTI_REFUSED,
                       "another profiler holds CUPTI" UNTRACED "Run it without that profiler.");
    } else if (result != 0) {
        const char *text = "an unknown error";
        cupti->get_result_string(result, &text);
        channel_notice(NOTICE_CUPTI_REFUSED,
                       "CUPTI (%s) answered %s" UNTRACED "Name one that suits the driver with "
                       "--cupti FILE.",
                       cupti->path, text);
    }
    return result == 0;
}

bool cupti_start(Cupti *cupti, const char *path, CallHandler *handler) {
    void *library = *path ? open_library(path) : open_programs_own();
    if (!library && !*path) {
        library = open_installed();
    }
    if (!library || !bind_functions(cupti, library)) {
        const char *reason = dlerror();
        channel_notice(NOTICE_NO_CUPTI,
                       "CUPTI is missing (%s)" UNTRACED "Install it (pip's nvidia-cuda-cupti has "
                       "it), or name libcupti.so with --cupti FILE.",
                       reason ? reason : "libcupti.so was not found");
        return false;
    }
    return cupti_check(cupti, cupti->subscribe(&cupti->subscriber, handler, NULL));
}
