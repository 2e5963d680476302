/* The hooks that make a generated shim into that of --preload: they hand the driver's calls to the
 * recorder. */
#include "common/recorder.h"
#include "cudesc_shim.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>

static const Recorder *_Atomic recorder;
static Callee *_Atomic callees[CUDESC_SHIM_SYMBOL_COUNT];

static bool load_recorder(void) {
    int programs_errno = errno;
    const char *path = recorder ? NULL : getenv(RECORDER_VARIABLE);
    void *library = path ? dlopen(path, RTLD_NOW) : NULL;
    if (library) {
        recorder = dlsym(library, RECORDER_SYMBOL);
    }
    errno = programs_errno;
    return recorder != NULL;
}

/* Every process under the command loads the shim, and relocating the descriptors would slow each
 * one's start. So it links none, and these three stand in for them. The shim watches a function
 * only if it finds a descriptor. */
const cudesc_release cudesc_releases[1] = {{0}};
const size_t cudesc_release_count = 1;

const cudesc_function *cudesc_find_symbol_in(const cudesc_release *release, const char *symbol) {
    (void)release;
    return load_recorder() ? recorder->wanted_driver_function(symbol) : NULL;
}

/* Threads that race at a function's first call may each get a callee, so a call keeps its own. */
void cudesc_before_call(cudesc_call *call) {
    Callee *callee = callees[call->index];
    if (!callee) {
        callee = recorder->find_driver_function(call->function->symbol);
        callees[call->index] = callee;
    }
    if (callee) {
        call->data = callee;
        recorder->enter(callee, call->arguments);
    }
}

void cudesc_after_call(cudesc_call *call) {
    if (call->data) {
        recorder->leave(call->data, call->arguments, call->result);
    }
}
