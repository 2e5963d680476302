#include "audit/hooks.h"

#include "common/recorder.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const void *library; /* NULL once it has been closed */
    char *soname, *symbol;
    void *function;
    Callee *_Atomic callee;
    atomic_bool is_looked_up;
} Hook;

extern const char thunks[HOOK_LIMIT][THUNK_SIZE];

static Hook hooks[HOOK_LIMIT];
static size_t hook_count;
static const char *path;
static const Recorder *_Atomic recorder;

bool hooks_start(const char *recorder_path) {
    path = strdup(recorder_path);
    return path != NULL;
}

/* A closed library's hooks are reused only when no fresh ones are left. The loader also reports
 * libraries as closed while the process exits, when other threads may still be calling them. */
static Hook *free_hook(void) {
    static size_t turn;
    if (hook_count < HOOK_LIMIT) {
        return &hooks[hook_count++];
    }
    for (size_t tried = 0; tried < HOOK_LIMIT; tried++) {
        Hook *hook = &hooks[turn++ % HOOK_LIMIT];
        if (!hook->library) {
            free(hook->soname);
            free(hook->symbol);
            return hook;
        }
    }
    return NULL;
}

uintptr_t hook_add(const void *library, const char *soname, const char *symbol, void *function) {
    Hook *hook = free_hook();
    if (!hook) {
        return 0;
    }
    *hook = (Hook){.library = library,
                   .soname = strdup(soname),
                   .symbol = strdup(symbol),
                   .function = function};
    return hook->soname && hook->symbol ? (uintptr_t)thunks[hook - hooks] : 0;
}

void hooks_retire(const void *library) {
    for (size_t i = 0; i < hook_count; i++) {
        if (hooks[i].library == library) {
            hooks[i].library = NULL;
        }
    }
}

/* An auditor has a namespace and a C library of its own. The recorder goes into the program's,
 * where the driver will find the same copy, so that CUDA's calls nest under the library's. Threads
 * that race here all get the same answers. */
static void look_up(Hook *hook) {
    if (!recorder) {
        void *library = dlmopen(LM_ID_BASE, path, RTLD_NOW);
        recorder = library ? dlsym(library, RECORDER_SYMBOL) : NULL;
    }
    hook->callee = recorder ? recorder->find_library_function(hook->soname, hook->symbol) : NULL;
    hook->is_looked_up = true;
}

long hook_enter(Frame *frame) {
    Hook *hook = &hooks[frame->hook];
    frame->function = hook->function;
    if (!hook->is_looked_up) {
        look_up(hook);
    }
    return hook->callee ? recorder->enter_frame(hook->callee, frame) : -1;
}

void hook_leave(const Frame *frame) {
    recorder->leave_frame(hooks[frame->hook].callee, frame);
}
