#include "model/proc.h"

int compare_procs(const void *a, const void *b) {
    const Proc *x = a;
    const Proc *y = b;
    int order = strcmp(x->family, y->family);
    order = order ? order : x->per_thread - y->per_thread;
    return order ? order : (x->version > y->version) - (x->version < y->version);
}

void procs_sort(ProcList *procs) {
    LIST_SORT(procs, compare_procs);
    size_t kept = 0;
    for (size_t i = 0; i < procs->count; i++) {
        if (!kept || compare_procs(&procs->items[kept - 1], &procs->items[i]) != 0) {
            procs->items[kept++] = procs->items[i];
        }
    }
    procs->count = kept;
}
