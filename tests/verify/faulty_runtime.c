/* A runtime that crashes when asked the name of result 1, and hangs when asked that of result 2. */
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

const char *cudaGetErrorName(int result) {
    if (result == 1) {
        raise(SIGKILL);
    }
    if (result == 2) {
        for (;;) {
            pause();
        }
    }
    return result == 0 ? "cudaSuccess" : result == 3 ? "cudaErrorInitializationError" : NULL;
}
