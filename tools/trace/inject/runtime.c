#include "inject/runtime.h"

#include "common/described.h"
#include "inject/channel.h"
#include "inject/module.h"

#include <errno.h>
#include <pthread.h>

#define BUILD_ANOTHER "Build a tracer for it with `cudesc generate --emit trace --toolkit DIR`."

enum {
    RUNTIME_LIMIT = 256,
    FIRST_CUPTI_NAMED_BY_RELEASE = 130000, /* earlier versions are small serial numbers */
    CUPTI_12_9 = 27,
    CUPTI_12_9_UPDATE = 28,
};

/* A loaded runtime. There is no lock, which a fork could leave held: a thread claims a slot, fills
 * it, and sets `end` last, and until then no address matches it. */
typedef struct {
    uintptr_t start;
    _Atomic uintptr_t end;
    Candidates candidates;
} Runtime;

static Cupti cupti;
static Runtime runtimes[RUNTIME_LIMIT];
static atomic_uint runtime_count;

/* Whether CUPTI or some runtime of this process is of the newest release in the tables. */
static atomic_bool process_has_newest;

static uint32_t without_update(uint32_t cupti_version) {
    if (cupti_version >= FIRST_CUPTI_NAMED_BY_RELEASE) {
        return cupti_version / 100 * 100;
    }
    return cupti_version == CUPTI_12_9_UPDATE ? CUPTI_12_9 : cupti_version;
}

void runtimes_start(const Cupti *loaded) {
    uint32_t version = 0;
    cupti = *loaded;
    cupti.get_version(&version);
    process_has_newest = without_update(version) == without_update(described_cupti_version);
}

/* CUPTI reports only the calls that it knows, and a major release gives common ones new ids. Its
 * version does not name a release, so it is asked for the last id of that major's first release. */
static void check_cupti_knows(int major) {
    const cudesc_release *first = cudesc_find_release(1000 * major);
    uint32_t id = first ? CALLBACK_ID_LIMIT : 0;
    while (id > 0 && !cudesc_find_callback_in(first, CUDESC_DOMAIN_RUNTIME, id)) {
        id--;
    }
    const char *name = NULL;
    if (id > 0 && cupti.get_callback_name(CUDESC_DOMAIN_RUNTIME, id, &name) != 0) {
        channel_notice("CUPTI (%s) is older than the program's CUDA %d runtime, so some calls go "
                       "unseen. Name a newer one with --cupti FILE.",
                       cupti.path, major);
    }
}

/* Tables of one release have nothing to compare, so they need some sign that it is the right one.
 */
static Candidates when_untold(const char *name) {
    if (cudesc_release_count > 1 || process_has_newest) {
        return all_releases();
    }
    channel_notice("the program's runtime (%s) does not tell its release, and CUPTI is not from "
                   "CUDA " CUDESC_TOOLKIT_VERSION ", so arguments are not decoded. If the program "
                   "is, name that release's CUPTI with --cupti FILE.",
                   name);
    return (Candidates){0};
}

static Candidates ask_runtime(const Module *module) {
    const char *name = *module->path ? module->path : program_invocation_name;
    int (*get_version)(int *version) = module_function(module, "cudaRuntimeGetVersion");
    int version = 0;
    if (!get_version || get_version(&version) != 0) {
        return when_untold(name);
    }
    Candidates candidates = candidates_for_version(version);
    int major = version / 1000;
    int minor = version % 1000 / 10;
    check_cupti_knows(major);
    if (!candidates.end) {
        channel_notice("the program's runtime (%s) is from CUDA %d.%d and these descriptors are "
                       "for %s, so arguments are not decoded. " BUILD_ANOTHER,
                       name, major, minor, described_releases());
    } else if (is_newer_than_tables(version)) {
        channel_notice(NEWER_RELEASE);
    } else if (candidates.newest == 0) {
        process_has_newest = true;
    }
    return candidates;
}

static Candidates add_runtime(const void *address) {
    Module module;
    if (runtime_count >= RUNTIME_LIMIT || !module_at(address, &module)) {
        return cudesc_release_count > 1 ? all_releases() : (Candidates){0, process_has_newest};
    }
    int cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    Candidates candidates = ask_runtime(&module);
    pthread_setcancelstate(cancel_state, NULL);
    unsigned slot = runtime_count++;
    if (slot < RUNTIME_LIMIT) {
        runtimes[slot].start = module.start;
        runtimes[slot].candidates = candidates;
        runtimes[slot].end = module.end;
    }
    return candidates;
}

Candidates runtime_candidates(const char *function) {
    for (unsigned i = 0; i < runtime_count && i < RUNTIME_LIMIT; i++) {
        if ((uintptr_t)function < runtimes[i].end && (uintptr_t)function >= runtimes[i].start) {
            return runtimes[i].candidates;
        }
    }
    return add_runtime(function);
}
