#include "intercept.h"

static _Thread_local struct {
    int domain;
    Observer *observer;
    void *context;
} awaited;

static void CUPTIAPI on_call(void *user, CUpti_CallbackDomain domain, CUpti_CallbackId id,
                             const void *details) {
    (void)user;
    const CUpti_CallbackData *data = details;
    Observer *observer = awaited.observer;
    if (observer && (int)domain == awaited.domain && data->callbackSite == CUPTI_API_ENTER) {
        awaited.observer = NULL;
        observer(id, data, awaited.context);
    }
}

bool intercept_open(Item *item) {
    static CUpti_SubscriberHandle subscriber;
    static bool enabled;
    enabled = enabled ||
              ((subscriber || TRY(item, CUPTI, cuptiSubscribe, &subscriber, on_call, NULL)) &&
               TRY(item, CUPTI, cuptiEnableDomain, 1, subscriber, CUPTI_CB_DOMAIN_DRIVER_API) &&
               TRY(item, CUPTI, cuptiEnableDomain, 1, subscriber, CUPTI_CB_DOMAIN_RUNTIME_API));
    item->cut_short = !enabled;
    return enabled;
}

void intercept_next(int domain, Observer *observer, void *context) {
    awaited.domain = domain;
    awaited.observer = observer;
    awaited.context = context;
}
