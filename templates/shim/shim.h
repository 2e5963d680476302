/* How the shim works. Written by cudesc: do not edit. Hooks include cudesc_shim.h, not this.
 *
 * Each exported symbol is a stub that jumps through a pointer, the `entry` of its Symbol. At first
 * that leads to a trampoline, which opens the real library, stores where the call should go, and
 * goes there. From then on a call costs the one jump:
 *
 *     cuInit ─▶ its watcher ─▶ cudesc_hook_cuInit ─▶ cudesc_real_cuInit ─▶ the real library
 *               (if watched)    (if there is one)
 *
 * Nothing is set up in advance and nothing is torn down, so constructors and exit handlers may
 * call. There is no lock: threads that race work out the same pointers and store the same values,
 * and a child of fork finds nothing held. */
#pragma once

#include "cudesc_call.h"

#include <stdatomic.h>

#pragma GCC visibility push(hidden)

typedef void (*Code)(void);
typedef struct Library Library;

typedef struct {
    _Atomic(Code) entry; /* where the export jumps; the stubs rely on these two coming first */
    _Atomic(Code) real;  /* where cudesc_real_NAME jumps */
    const char *name, *family;
    Library *library;
    Code stub, real_stub;
    Code hook, watcher; /* each may be NULL */
    unsigned index;
    int status_without_library, status_without_symbol; /* zero if it returns no status */
    bool has_changed; /* an older major release has it with another signature */

    _Atomic(Code) address;       /* in the real library, once that is open; NULL if it lacks it */
    _Atomic(Code) after_watcher; /* the hook, or else the real function */
    _Atomic(const cudesc_function *) descriptor;
} Symbol;

/* Which major release the real library is of. */
typedef enum { GENERATION_NEWEST, GENERATION_OLDER, GENERATION_UNKNOWN } Generation;

struct Library {
    const char *const *files; /* newest first, ending in NULL */
    const char *stem;         /* "libcudart" */
    Symbol *const *symbols;   /* sorted by name */
    size_t symbol_count;

    void *_Atomic handle; /* set once every symbol has its address */
    _Atomic(Generation) generation;
};

/* One for each API. That of an API which was left out of the build is NULL. */
extern Library *const cudesc_libraries[];
extern const size_t cudesc_library_count;

/* library.c */
typedef void *Dlsym(void *handle, const char *name);
/* The dlsym that the program would have had without this shim. */
Dlsym *cudesc_next_dlsym(void);
/* Finds the real library and its symbols. Unless `may_load`, only one that is already loaded. */
bool cudesc_open_library(Library *library, bool may_load);
bool cudesc_is_own_handle(const void *handle);
/* NULL if the shim does not know that name. */
Symbol *cudesc_symbol_named(const char *name);

/* proc_address.c: the function that stands in for a form of cuGetProcAddress; else NULL. */
Code cudesc_proc_address_wrapper(const Symbol *symbol);

/* Each says where a trampoline goes next. It gets the call's first two arguments. */
Code cudesc_route_entry(void *first, void *second, Symbol *symbol);
Code cudesc_route_real(void *first, void *second, Symbol *symbol);
Code cudesc_route_dlsym(void *handle, const char *name);

/* trampolines.c */
void cudesc_first_entry(void);
void cudesc_first_real(void);

#pragma GCC visibility pop

/* A weak function is NULL unless some file defines it. */
#define OPTIONAL __attribute__((weak, visibility("hidden")))

/* NOLINTBEGIN(readability-redundant-declaration): these add the attributes. */
OPTIONAL void cudesc_before_call(cudesc_call *call);
OPTIONAL void cudesc_after_call(cudesc_call *call);
OPTIONAL bool cudesc_watches(const cudesc_function *function);
/* NOLINTEND(readability-redundant-declaration) */
