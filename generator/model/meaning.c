#include "model/meaning.h"

const char *const direction_words[] = {
    [DIRECTION_IN] = "in", [DIRECTION_OUT] = "out", [DIRECTION_INOUT] = "inout"};

const char *const access_words[] = {
    [ACCESS_READ] = "read", [ACCESS_WRITE] = "write", [ACCESS_READ_WRITE] = "readwrite"};

const char *const role_words[] = {
    [ROLE_OBJECT] = "object",       [ROLE_STRING] = "string", [ROLE_ARRAY] = "array",
    [ROLE_ATTRIBUTE] = "attribute", [ROLE_OPTION] = "option", [ROLE_DEVICE] = "device",
    [ROLE_OPAQUE] = "opaque",
};

int word_value(const char *const *words, size_t count, const char *word) {
    for (size_t i = 1; i < count; i++) {
        if (text_equal(words[i], word)) {
            return (int)i;
        }
    }
    return 0;
}
