#include "inject/session.h"

#include "inject/channel.h"
#include "inject/profiler.h"
#include "inject/thread.h"

#include <errno.h>
#include <pthread.h>

static bool is_open;
static _Atomic Route route;

static void start(void) {
    int programs_errno = errno;
    is_open = channel_open();
    if (is_open) {
        route = channel_settings()->route;
        threads_start();
    }
    errno = programs_errno;
}

bool session_open(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start);
    return is_open;
}

/* This takes no lock, since it loads a library and may be called from one's constructor. Threads
 * that race come to the same answer. */
bool session_uses_shim(void) {
    Thread *thread = route == ROUTE_EITHER ? thread_enter() : NULL;
    if (thread) {
        Cupti cupti;
        const char *outcome = "only the driver's calls are traced, as with --preload";
        route = cupti_load(&cupti, channel_settings()->cupti, outcome) ? ROUTE_CUPTI : ROUTE_SHIM;
        thread_leave(thread);
    }
    return route == ROUTE_SHIM;
}
