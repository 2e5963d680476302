/* Makes dlsym give the shim's symbols in place of the real library's. Written by cudesc: do not
 * edit.
 *
 * Preloading redirects only the calls that were linked. A static runtime, ctypes and most language
 * bindings open the library and ask its handle, which leads straight to the real function. */
#include "shim.h"

#include <dlfcn.h>

/* Where the real library lacks a symbol that no hook provides, the program must learn that. */
static void *answer_known(void *handle, const char *name) {
    Symbol *symbol = cudesc_symbol_named(name);
    Library *library = symbol->library;
    bool is_open = cudesc_open_library(library, cudesc_is_own_handle(handle));
    Code found = (Code)cudesc_next_dlsym()(handle, name);
    if (found == symbol->stub && !symbol->address && !symbol->hook) {
        return cudesc_next_dlsym()(is_open ? library->handle : RTLD_NEXT, name);
    }
    return (void *)(found && found == symbol->address ? symbol->stub : found);
}

/* The program opened the shim as if it were the library, and asks for a symbol that is newer. */
static void *answer_unknown(void *handle, const char *name) {
    for (size_t i = 0; i < cudesc_library_count; i++) {
        Library *library = cudesc_libraries[i];
        void *found = library && cudesc_open_library(library, true)
                          ? cudesc_next_dlsym()(library->handle, name)
                          : NULL;
        if (found) {
            return found;
        }
    }
    return cudesc_next_dlsym()(handle, name);
}

Code cudesc_route_dlsym(void *handle, const char *name) {
    if (handle == RTLD_NEXT) { /* another interposer, which wants what comes after itself */
        return (Code)cudesc_next_dlsym();
    }
    if (cudesc_symbol_named(name)) {
        return (Code)answer_known;
    }
    bool asks_shim = handle != RTLD_DEFAULT && cudesc_is_own_handle(handle);
    return (Code)(asks_shim ? answer_unknown : cudesc_next_dlsym());
}
