#include "model/target.h"

#include "base/text.h"

System target_system(const char *triple) {
    return strstr(triple, "-windows") ? SYSTEM_WINDOWS : SYSTEM_LINUX;
}

bool target_is_msvc(const char *triple) {
    return strstr(triple, "-msvc") != NULL;
}

bool target_has_signed_char(const char *triple) {
    return !strstr(triple, "-linux") || starts_with(triple, "x86_64");
}
