/* The shim's hooks: around each of the program's calls, the driver gets copies of its memory. */
#include "cudesc_call.h"
#include "notes.h"
#include "walk.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Transfers transfers;
    max_align_t own_arguments[];
} Visit;

/* The walk itself calls the driver, to ask about kernels. Those calls are not the program's. */
static _Thread_local bool is_walking;

bool cudesc_watches(const cudesc_function *function) {
    (void)function;
    return ledger_open();
}

void cudesc_before_call(cudesc_call *call) {
    size_t size = call->function->params->size;
    Visit *visit = is_walking ? NULL : calloc(1, sizeof *visit + size);
    if (!visit) {
        return;
    }
    note(call->function->symbol, STARTED, call->function->family);
    memcpy(visit->own_arguments, call->arguments, size);
    is_walking = true;
    copy_arguments(&visit->transfers, call->function, visit->own_arguments, call->arguments);
    is_walking = false;
    call->data = visit;
}

void cudesc_after_call(cudesc_call *call) {
    Visit *visit = call->data;
    if (!visit) {
        return;
    }
    bool succeeded = call->function->returns->kind != CUDESC_KIND_ENUM || *(int *)call->result == 0;
    transfers_finish(&visit->transfers, succeeded);
    note(call->function->symbol, RETURNED, "");
    if (succeeded) {
        note(call->function->symbol, SUCCEEDED, "");
    }
    free(visit);
}
