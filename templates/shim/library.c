/* Finds the real library. Written by cudesc: do not edit.
 *
 * The shim has the real library's file name and no soname. So when it is preloaded, the loader
 * still loads the real library for the program, by the program's own search rules, and a symbol
 * that the shim has never heard of is found there. */
#include "shim.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The version of dlsym that every glibc has, by the first release for this processor. */
#ifdef __x86_64__
#define DLSYM_VERSION "GLIBC_2.2.5"
#else
#define DLSYM_VERSION "GLIBC_2.17"
#endif

static _Atomic(Dlsym *) next_dlsym;

Dlsym *cudesc_next_dlsym(void) {
    if (!next_dlsym) {
        /* The C library's own then finds that of any shim that was preloaded after this one. */
        Dlsym *of_libc = (Dlsym *)dlvsym(RTLD_DEFAULT, "dlsym", DLSYM_VERSION);
        Dlsym *next = (Dlsym *)of_libc(RTLD_NEXT, "dlsym");
        next_dlsym = next ? next : of_libc;
    }
    return next_dlsym;
}

static void *own_handle(void) {
    static void *_Atomic handle;
    if (!handle) {
        void *found = NULL;
        dladdr1(&next_dlsym, &(Dl_info){0}, &found, RTLD_DL_LINKMAP);
        handle = found;
    }
    return handle;
}

bool cudesc_is_own_handle(const void *handle) {
    return handle == own_handle();
}

static void *open_other(const char *path) {
    void *handle = dlopen(path, RTLD_LAZY);
    return cudesc_is_own_handle(handle) ? NULL : handle;
}

static void *open_on_search_path(const char *file) {
    Dl_serinfo size;
    dlinfo(own_handle(), RTLD_DI_SERINFOSIZE, &size);
    Dl_serinfo *folders = malloc(size.dls_size);
    if (!folders) {
        return NULL;
    }
    *folders = size;
    dlinfo(own_handle(), RTLD_DI_SERINFO, folders);
    void *handle = NULL;
    for (unsigned i = 0; !handle && i < folders->dls_cnt; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", folders->dls_serpath[i].dls_name, file);
        handle = open_other(path);
    }
    free(folders);
    return handle;
}

/* The loader's cache holds each library's whole path as a terminated string. */
static void *open_from_cache(const char *file) {
    FILE *cache = fopen("/etc/ld.so.cache", "re");
    char *path = NULL;
    size_t capacity = 0;
    void *handle = NULL;
    while (cache && !handle && getdelim(&path, &capacity, '\0', cache) > 0) {
        if (path[0] == '/' && strcmp(strrchr(path, '/') + 1, file) == 0) {
            handle = open_other(path);
        }
    }
    free(path);
    if (cache) {
        fclose(cache);
    }
    return handle;
}

/* On LD_LIBRARY_PATH, the shim is itself what the name finds. The search then goes on past it. */
static void *open_file(const char *file, bool may_load) {
    void *handle = dlopen(file, RTLD_LAZY | (may_load ? 0 : RTLD_NOLOAD));
    if (!cudesc_is_own_handle(handle)) {
        return handle;
    }
    handle = open_on_search_path(file);
    return handle ? handle : open_from_cache(file);
}

static bool adopt(Library *library, void *handle, Generation generation) {
    for (size_t i = 0; handle && i < library->symbol_count; i++) {
        Symbol *symbol = library->symbols[i];
        symbol->address = (Code)cudesc_next_dlsym()(handle, symbol->name);
    }
    if (handle) {
        library->generation = generation;
        library->handle = handle;
    }
    return handle;
}

static bool open_known(Library *library, bool may_load) {
    for (const char *const *file = library->files; *file; file++) {
        Generation generation = file == library->files ? GENERATION_NEWEST : GENERATION_OLDER;
        if (adopt(library, open_file(*file, may_load), generation)) {
            return true;
        }
    }
    return false;
}

typedef struct {
    const Library *library;
    char path[PATH_MAX];
} Search;

/* Looks for libcudart.so.14, say, or for libcudart-1a2b3c.so.13 as a Python package renames it. */
static int find_relative(struct dl_phdr_info *object, size_t size, void *data) {
    (void)size;
    Search *search = data;
    const char *file = basename(object->dlpi_name);
    size_t length = strlen(search->library->stem);
    bool is_relative = strncmp(file, search->library->stem, length) == 0 &&
                       (file[length] == '.' || file[length] == '-');
    /* One of the known names that open_known did not find is a shim, this one or another. */
    for (const char *const *known = search->library->files; is_relative && *known; known++) {
        is_relative = strcmp(file, *known) != 0;
    }
    return is_relative && snprintf(search->path, sizeof search->path, "%s", object->dlpi_name) > 0;
}

static bool open_relative(Library *library) {
    Search search = {.library = library};
    return dl_iterate_phdr(find_relative, &search) &&
           adopt(library, open_other(search.path), GENERATION_UNKNOWN);
}

bool cudesc_open_library(Library *library, bool may_load) {
    if (library->handle) {
        return true;
    }
    int saved = errno;
    /* Whichever release the program has loaded comes before one that could be. */
    bool found = open_known(library, false) || open_relative(library) ||
                 (may_load && open_known(library, true));
    dlerror(); /* the failures on the way are not the program's */
    errno = saved;
    return found;
}

static int compare_name(const void *name, const void *symbol) {
    return strcmp(name, (*(Symbol *const *)symbol)->name);
}

Symbol *cudesc_symbol_named(const char *name) {
    for (size_t i = 0; i < cudesc_library_count; i++) {
        const Library *library = cudesc_libraries[i];
        Symbol **found = library ? bsearch(name, library->symbols, library->symbol_count,
                                           sizeof *library->symbols, compare_name)
                                 : NULL;
        if (found) {
            return *found;
        }
    }
    return NULL;
}
