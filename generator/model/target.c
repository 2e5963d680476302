#include "model/target.h"

#include "base/text.h"

#include <fnmatch.h>

const char *const usual_targets[] = {"aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc",
                                     "x86_64-unknown-linux-gnu"};

const char *target_usual_spelling(const char *triple) {
    static const char *const spellings[USUAL_TARGET_COUNT] = {"@(aarch64|arm64)-?(*-)linux?(-gnu)",
                                                              "x86_64-?(*-)windows?(-msvc)",
                                                              "x86_64-?(*-)linux?(-gnu)"};
    for (size_t i = 0; i < USUAL_TARGET_COUNT; i++) {
        if (fnmatch(spellings[i], triple, FNM_EXTMATCH) == 0) {
            return usual_targets[i];
        }
    }
    return triple;
}

const char *target_of_host(void) {
#ifdef __aarch64__
    return target_usual_spelling("aarch64-linux");
#else
    return target_usual_spelling("x86_64-linux");
#endif
}

System target_system(const char *triple) {
    return strstr(triple, "-windows") ? SYSTEM_WINDOWS : SYSTEM_LINUX;
}

bool target_is_msvc(const char *triple) {
    return strstr(triple, "-msvc") != NULL;
}

bool target_has_signed_char(const char *triple) {
    return !strstr(triple, "-linux") || starts_with(triple, "x86_64");
}
