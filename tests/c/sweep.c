/* Runs a fuzzer on seeded inputs whose first two bytes count up, and so visit every descriptor. */
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { INPUTS = 30000, LONGEST = 96 };

static uint32_t next(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 33);
}

int main(void) {
    uint64_t state = 1;
    for (unsigned i = 0; i < INPUTS; i++) {
        uint8_t input[LONGEST] = {(uint8_t)i, (uint8_t)(i >> 8)};
        for (size_t at = 2; at < LONGEST; at++) {
            /* Small numbers make valid counts and selectors. */
            uint32_t small = at % 4 == 0 ? next(&state) % 8 : 0;
            input[at] = (uint8_t)(at < 8 || i % 3 == 0 ? next(&state) : small);
        }
        LLVMFuzzerTestOneInput(input, 3 + next(&state) % (LONGEST - 2));
    }
    return 0;
}
