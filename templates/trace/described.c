/* Written by cudesc: do not edit. */
#include "common/described.h"

#include <string.h>

const uint32_t described_cupti_version = /* @CUPTI_VERSION@ */ +0U;

const CallbackNames described_names[] = {
    /* @NAMES@ */
    {0},
};

static const char *const without_arguments[] = {
    /* @WITHOUT_ARGUMENTS@ */ NULL,
};

bool takes_no_arguments(const char *function) {
    for (const char *const *name = without_arguments; *name; name++) {
        if (strcmp(*name, function) == 0) {
            return true;
        }
    }
    return false;
}
