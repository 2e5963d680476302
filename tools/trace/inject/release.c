#include "inject/release.h"

#include "common/described.h"
#include "cudesc.h"
#include "inject/channel.h"
#include "inject/module.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>

#define NOT_DECODED                                                                                \
    " and these descriptors are for " CUDESC_TOOLKIT_VERSION ", so arguments are not decoded"
#define BUILD_ANOTHER                                                                              \
    "a tracer for the program's release with `cudesc generate --emit trace --toolkit DIR`."

enum {
    RUNTIME_LIMIT = 256,
    FIRST_CUPTI_NAMED_BY_RELEASE = 130000, /* earlier versions are small serial numbers */
    CUPTI_12_9 = 27,
    CUPTI_12_9_UPDATE = 28,
};

typedef enum { VERDICT_UNKNOWN, VERDICT_MATCHES, VERDICT_DIFFERS } Verdict;

/* A loaded runtime. There is no lock, which a fork could leave held: a thread claims a slot, fills
 * it, and sets `end` last, and until then no address matches it. */
typedef struct {
    uintptr_t start;
    _Atomic uintptr_t end;
    Verdict verdict;
} Runtime;

static Runtime runtimes[RUNTIME_LIMIT];
static atomic_uint runtime_count;
static _Atomic Verdict process_verdict;

static bool cupti_matches, cupti_major_matches;
static char cupti_release[32];
static const char *cupti_path;
static atomic_bool cupti_was_reported;

static uint32_t without_update(uint32_t cupti_version) {
    return cupti_version == CUPTI_12_9_UPDATE ? CUPTI_12_9 : cupti_version;
}

void release_start(const Cupti *cupti) {
    uint32_t version = 0;
    cupti->get_version(&version);
    cupti_path = cupti->path;
    if (version >= FIRST_CUPTI_NAMED_BY_RELEASE) {
        cupti_matches = version / 100 % 100 * 10 + version / 10000 * 1000 == CUDESC_CUDA_VERSION;
        cupti_major_matches = version / 10000 == CUDESC_CUDA_VERSION / 1000;
        snprintf(cupti_release, sizeof cupti_release, "%u.%u", version / 10000,
                 version / 100 % 100);
    } else {
        cupti_matches = described_cupti_version
                            ? without_update(version) == without_update(described_cupti_version)
                            : CUDESC_CUDA_VERSION < 13000;
        snprintf(cupti_release, sizeof cupti_release, "11 or 12 (CUPTI %u)", version);
    }
}

static Verdict ask_runtime(const Module *module) {
    int (*get_version)(int *version) = module_function(module, "cudaRuntimeGetVersion");
    int version = 0;
    if (!get_version || get_version(&version) != 0) {
        return VERDICT_UNKNOWN;
    }
    if (version / 10 == CUDESC_CUDA_VERSION / 10) {
        process_verdict = VERDICT_MATCHES;
        return VERDICT_MATCHES;
    }
    atomic_compare_exchange_strong(&process_verdict, &(Verdict){VERDICT_UNKNOWN}, VERDICT_DIFFERS);
    channel_notice(NOTICE_RELEASE,
                   "the program's runtime (%s) is from CUDA %d.%d" NOT_DECODED
                   ". Build " BUILD_ANOTHER,
                   *module->path ? module->path : program_invocation_name, version / 1000,
                   version % 1000 / 10);
    return VERDICT_DIFFERS;
}

static Verdict add_runtime(const void *address) {
    Module module;
    if (runtime_count >= RUNTIME_LIMIT || !module_at(address, &module)) {
        return VERDICT_UNKNOWN;
    }
    int cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    Verdict verdict = ask_runtime(&module);
    pthread_setcancelstate(cancel_state, NULL);
    unsigned slot = runtime_count++;
    if (slot < RUNTIME_LIMIT) {
        runtimes[slot].start = module.start;
        runtimes[slot].verdict = verdict;
        runtimes[slot].end = module.end;
    }
    return verdict;
}

/* CUPTI passes the function's name as a string that lies in the calling runtime's own memory, so
 * its address tells which runtime made the call. */
static Verdict runtime_verdict(const char *function) {
    for (unsigned i = 0; i < runtime_count && i < RUNTIME_LIMIT; i++) {
        if ((uintptr_t)function < runtimes[i].end && (uintptr_t)function >= runtimes[i].start) {
            return runtimes[i].verdict;
        }
    }
    return add_runtime(function);
}

bool release_matches(int domain, const CallData *call) {
    Verdict verdict =
        domain == CUDESC_DOMAIN_RUNTIME ? runtime_verdict(call->function) : VERDICT_UNKNOWN;
    if (verdict == VERDICT_UNKNOWN) {
        verdict = process_verdict;
    }
    if (verdict != VERDICT_UNKNOWN) {
        return verdict == VERDICT_MATCHES;
    }
    if (domain == CUDESC_DOMAIN_DRIVER && cupti_major_matches) {
        return true;
    }
    if (!cupti_matches && !cupti_was_reported) {
        cupti_was_reported = true;
        channel_notice(NOTICE_RELEASE,
                       "CUPTI (%s) is from CUDA %s" NOT_DECODED " unless the program turns out to "
                       "use " CUDESC_TOOLKIT_VERSION ". If it does, name that release's CUPTI with "
                       "--cupti FILE; if not, build " BUILD_ANOTHER,
                       cupti_path, cupti_release);
    }
    return cupti_matches;
}
