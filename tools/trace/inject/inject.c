/* The library that the CUDA driver loads from CUDA_INJECTION64_PATH. */
#include "common/filter.h"
#include "cudesc.h"
#include "inject/channel.h"
#include "inject/record.h"
#include "inject/release.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>

static const Settings *settings;

static void handle_call(void *user, int domain, uint32_t id, const CallData *call) {
    (void)user;
    bool is_call = domain == CUDESC_DOMAIN_DRIVER || domain == CUDESC_DOMAIN_RUNTIME;
    Thread *thread = is_call ? thread_enter() : NULL;
    if (thread) {
        record_call(thread, settings, domain, id, call);
        thread_leave(thread);
    }
}

/* Filtering by name is left to CUPTI, so that a call which is not wanted raises no callback. */
static int enable_calls(const Cupti *cupti, int domain) {
    const Filter *filter = &settings->filter;
    bool by_name = filter->only[0] || filter->skip[0];
    for (uint32_t id = 1; id < CALLBACK_ID_LIMIT; id++) {
        const char *name = NULL;
        if (cupti->get_callback_name(domain, id, &name) != 0 || !name ||
            !filter_wants(filter, domain, name)) {
            continue;
        }
        record_prepare(domain, id, name);
        if (by_name) {
            /* CUPTI refuses some ids that it still has names for; those are never raised. */
            cupti->enable_callback(1, cupti->subscriber, domain, id);
        }
    }
    return by_name ? 0 : cupti->enable_domain(1, cupti->subscriber, domain);
}

static void start(void) {
    Cupti cupti = {0};
    settings = channel_open();
    if (!settings || !cupti_start(&cupti, settings->cupti, handle_call)) {
        return;
    }
    threads_start();
    release_start(&cupti);
    for (int domain = CUDESC_DOMAIN_DRIVER; domain <= CUDESC_DOMAIN_RUNTIME; domain++) {
        if (!settings->filter.domain || settings->filter.domain == domain) {
            cupti_check(&cupti, enable_calls(&cupti, domain));
        }
    }
}

__attribute__((visibility("default"))) int InitializeInjection(void);

/* Always reports success: a tracer that cannot work must not stop the program. */
int InitializeInjection(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    int programs_errno = errno;
    pthread_once(&once, start);
    dlerror();
    errno = programs_errno;
    return 1;
}
