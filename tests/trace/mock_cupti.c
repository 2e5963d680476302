/* CUPTI's callback API with no driver behind it. MOCK_CUPTI_VERSION, MOCK_SUBSCRIBE_RESULT and
 * MOCK_CALLBACK_IDS in the environment set its answers. */
#include "inject/profiler.h"
#include "mock.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdlib.h>

#define SAME_PLACE(ours, theirs)                                                                   \
    _Static_assert(offsetof(CallData, ours) == offsetof(CUpti_CallbackData, theirs), #theirs)
SAME_PLACE(site, callbackSite);
SAME_PLACE(function, functionName);
SAME_PLACE(params, functionParams);
SAME_PLACE(result, functionReturnValue);
SAME_PLACE(kernel, symbolName);
_Static_assert((int)SITE_ENTER == CUPTI_API_ENTER && (int)SITE_EXIT == CUPTI_API_EXIT, "sites");

enum { DOMAINS = CUPTI_CB_DOMAIN_RUNTIME_API + 1, IDS = 4096 };

#define CALLBACK(api, name) [CUPTI_CB_DOMAIN_##api##_API][CUPTI_##api##_TRACE_CBID_##name] = #name,
static const char *const names[DOMAINS][IDS] = {
#if __has_include("callbacks.inc") /* CMake writes it; the linter does without */
#include "callbacks.inc"
#endif
};

static CUpti_CallbackFunc handler;
static bool enabled[DOMAINS][IDS];
static atomic_long callback_count;

long number_from_environment(const char *name, long fallback) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : fallback;
}

CUptiResult cuptiGetVersion(uint32_t *version) {
    *version = number_from_environment("MOCK_CUPTI_VERSION", CUPTI_API_VERSION);
    return CUPTI_SUCCESS;
}

CUptiResult cuptiGetResultString(CUptiResult result, const char **str) {
    *str = result == CUPTI_ERROR_NOT_INITIALIZED ? "CUPTI_ERROR_NOT_INITIALIZED" : "another error";
    return CUPTI_SUCCESS;
}

CUptiResult cuptiGetCallbackName(CUpti_CallbackDomain domain, uint32_t cbid, const char **name) {
    *name = cbid < number_from_environment("MOCK_CALLBACK_IDS", IDS) ? names[domain][cbid] : NULL;
    return *name ? CUPTI_SUCCESS : CUPTI_ERROR_INVALID_PARAMETER;
}

CUptiResult cuptiSubscribe(CUpti_SubscriberHandle *subscriber, CUpti_CallbackFunc callback,
                           void *userdata) {
    *subscriber = userdata;
    handler = callback;
    return number_from_environment("MOCK_SUBSCRIBE_RESULT", CUPTI_SUCCESS);
}

CUptiResult cuptiEnableCallback(uint32_t enable, CUpti_SubscriberHandle subscriber,
                                CUpti_CallbackDomain domain, CUpti_CallbackId cbid) {
    (void)subscriber;
    enabled[domain][cbid] = enable;
    return CUPTI_SUCCESS;
}

CUptiResult cuptiEnableDomain(uint32_t enable, CUpti_SubscriberHandle subscriber,
                              CUpti_CallbackDomain domain) {
    for (CUpti_CallbackId id = 0; id < IDS; id++) {
        cuptiEnableCallback(enable, subscriber, domain, id);
    }
    return CUPTI_SUCCESS;
}

void mock_load_injection(void) {
    const char *path = getenv("CUDA_INJECTION64_PATH");
    void *library = path ? dlopen(path, RTLD_NOW) : NULL;
    int (*initialize)(void) = library ? dlsym(library, "InitializeInjection") : NULL;
    if (initialize && initialize() != 1) {
        abort();
    }
}

static void raise_callback(const MockCall *call, CUpti_ApiCallbackSite site, void *result) {
    if (!enabled[call->domain][call->id]) {
        return;
    }
    /* CUDA 11 leaves the kernel's name uninitialised where there is none. */
    CUpti_CallbackData data = {.callbackSite = site,
                               .functionName = call->function,
                               .functionParams = call->params,
                               .functionReturnValue = result,
                               .symbolName = call->kernel ? call->kernel : (const char *)0xbad};
    callback_count++;
    handler(NULL, call->domain, call->id, &data);
}

void mock_enter(const MockCall *call) {
    raise_callback(call, CUPTI_API_ENTER, NULL);
}

void mock_exit_with(const MockCall *call, void *result) {
    raise_callback(call, CUPTI_API_EXIT, result);
}

void mock_exit(const MockCall *call, int status) {
    mock_exit_with(call, &status);
}

void mock_call(const MockCall *call, int status) {
    mock_enter(call);
    mock_exit(call, status);
}

long mock_callback_count(void) {
    return callback_count;
}
