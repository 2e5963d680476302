#include "common/cupti_search.h"

#include "common/described.h"

#include <dlfcn.h>
#include <glob.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ANY_CUPTI "libcupti.so.[0-9]*"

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

static void *open_by_name(void) {
    void *library = NULL;
    for (const DescribedLibrary *row = described_libraries; !library && row->api; row++) {
        library = strcmp(row->api, "cupti") == 0 ? open_library(row->soname) : NULL;
    }
    return library ? library : open_library("libcupti.so");
}

static void *open_installed(void) {
    const char *toolkits[] = {getenv("CUDA_HOME"), getenv("CUDA_PATH"), "/usr/local/cuda"};
    void *library = open_by_name();
    for (size_t i = 0; !library && i < sizeof toolkits / sizeof *toolkits; i++) {
        if (toolkits[i]) {
            library = open_matching(toolkits[i], strlen(toolkits[i]),
                                    "/{lib64,lib,extras/CUPTI/lib64}/" ANY_CUPTI);
        }
    }
    return library;
}

void *cupti_open(const char *path) {
    if (*path) {
        return open_library(path);
    }
    void *library = open_programs_own();
    return library ? library : open_installed();
}
