#include "inject/profiler.h"

#include "common/cupti_search.h"
#include "inject/channel.h"

#include <dlfcn.h>
#include <link.h>

#define UNTRACED ", so the command runs untraced. "

enum { MULTIPLE_SUBSCRIBERS = 39 }; /* CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED */

static bool bind_functions(Cupti *cupti, void *library) {
    struct link_map *object;
    if (dlinfo(library, RTLD_DI_LINKMAP, &object) != 0) {
        return false;
    }
    cupti->path = object->l_name;
    return (cupti->subscribe = dlsym(library, "cuptiSubscribe")) &&
           (cupti->get_version = dlsym(library, "cuptiGetVersion")) &&
           (cupti->get_result_string = dlsym(library, "cuptiGetResultString")) &&
           (cupti->get_callback_name = dlsym(library, "cuptiGetCallbackName")) &&
           (cupti->enable_domain = dlsym(library, "cuptiEnableDomain")) &&
           (cupti->enable_callback = dlsym(library, "cuptiEnableCallback"));
}

bool cupti_load(Cupti *cupti, const char *path, const char *outcome) {
    void *library = cupti_open(path);
    bool is_loaded = library && bind_functions(cupti, library);
    const char *reason = dlerror();
    if (!is_loaded) {
        channel_notice("CUPTI is missing (%s), so %s. Install it (pip's nvidia-cuda-cupti has it), "
                       "or name libcupti.so with --cupti FILE.",
                       *path && reason ? reason : "no libcupti.so was found", outcome);
    }
    return is_loaded;
}

bool cupti_check(const Cupti *cupti, int result) {
    if (result == MULTIPLE_SUBSCRIBERS) {
        channel_notice("another profiler holds CUPTI" UNTRACED "Use --preload to run beside it.");
    } else if (result != 0) {
        const char *text = "an unknown error";
        cupti->get_result_string(result, &text);
        channel_notice("CUPTI (%s) answered %s" UNTRACED "Name one that suits the driver with "
                       "--cupti FILE, or use --preload.",
                       cupti->path, text);
    }
    return result == 0;
}
