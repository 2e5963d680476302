// An injection library whose callback does nothing: the least that tracing through CUPTI can cost.
#include <cupti.h>

static void ignore(void *, CUpti_CallbackDomain, CUpti_CallbackId, const void *) {
}

extern "C" int InitializeInjection() {
    CUpti_SubscriberHandle subscriber;
    if (cuptiSubscribe(&subscriber, ignore, nullptr) != CUPTI_SUCCESS ||
        cuptiEnableDomain(1, subscriber, CUPTI_CB_DOMAIN_DRIVER_API) != CUPTI_SUCCESS ||
        cuptiEnableDomain(1, subscriber, CUPTI_CB_DOMAIN_RUNTIME_API) != CUPTI_SUCCESS) {
        abort();
    }
    return 1;
}
