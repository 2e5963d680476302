/* Decides, on a symbol's first call, where its calls go. Written by cudesc: do not edit. */
#include "shim.h"

#include <stdio.h>
#include <stdlib.h>

/* Set just before a trampoline jumps to return_failure, which then stands in for the function. */
static _Thread_local int failure;

static int return_failure(void) {
    return failure;
}

/* A function that returns no status has no way to fail, so it ends the program as the loader
 * would have. */
static Code missing(const Symbol *symbol) {
    bool is_open = symbol->library->handle;
    failure = is_open ? symbol->status_without_symbol : symbol->status_without_library;
    if (!failure) {
        fprintf(stderr, "cudesc shim: %s was called, and %s %s\n", symbol->name,
                symbol->library->files[0], is_open ? "lacks it" : "was not found");
        abort();
    }
    return (Code)return_failure;
}

/* NULL if it is missing. That is not stored, since the program may yet load the library. */
static Code find_real(Symbol *symbol) {
    if (!cudesc_open_library(symbol->library, true) || !symbol->address) {
        return NULL;
    }
    Code wrapper = cudesc_proc_address_wrapper(symbol);
    symbol->real = wrapper ? wrapper : symbol->address;
    return symbol->real;
}

Code cudesc_route_real(void *first, void *second, Symbol *symbol) {
    (void)first, (void)second;
    Code real = find_real(symbol);
    return real ? real : missing(symbol);
}

static const cudesc_function *newest_descriptor(const Symbol *symbol) {
    const cudesc_function *function = NULL;
    for (size_t i = cudesc_release_count; !function && i > 0; i--) {
        function = cudesc_find_symbol_in(&cudesc_releases[i - 1], symbol->name);
    }
    return function;
}

static bool is_watched(Symbol *symbol) {
    if (!symbol->watcher || (!cudesc_before_call && !cudesc_after_call)) {
        return false;
    }
    symbol->descriptor = newest_descriptor(symbol);
    return symbol->descriptor && (!cudesc_watches || cudesc_watches(symbol->descriptor));
}

/* Hooks and watchers have the newest release's signature, and would misread a call with another. */
static bool may_have_other_signature(Symbol *symbol) {
    Library *library = symbol->library;
    cudesc_open_library(library, false);
    return library->generation == GENERATION_UNKNOWN ||
           (library->generation == GENERATION_OLDER && symbol->has_changed);
}

Code cudesc_route_entry(void *first, void *second, Symbol *symbol) {
    (void)first, (void)second;
    bool is_seen = is_watched(symbol);
    Code next = symbol->hook;
    if ((is_seen || next) && may_have_other_signature(symbol)) {
        fprintf(stderr, "cudesc shim: %s goes past the hooks, which were built for %s\n",
                symbol->name, symbol->library->files[0]);
        is_seen = false;
        next = NULL;
    }
    next = next ? next : find_real(symbol);
    symbol->after_watcher = next ? next : symbol->real_stub;
    symbol->entry = is_seen ? symbol->watcher : symbol->after_watcher;
    return symbol->entry;
}
