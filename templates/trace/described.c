/* Written by cudesc: do not edit. */
#include "common/described.h"

const DescribedLibrary described_libraries[] = {
    /* @LIBRARIES@ */
    {0},
};

const char *const described_statuses[] = {
    /* @STATUSES@ */
    0,
};

const uint32_t described_cupti_version = /* @CUPTI_VERSION@ */ +0U;
