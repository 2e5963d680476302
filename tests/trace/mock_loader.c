/* usage: mock_loader LIBRARY
 * Loads it and then the injection library, and has no CUPTI of its own. */
#include <dlfcn.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 2 || !dlopen(argv[1], RTLD_NOW)) {
        return EXIT_FAILURE;
    }
    void *library = dlopen(getenv("CUDA_INJECTION64_PATH"), RTLD_NOW);
    int (*initialize)(void) = library ? dlsym(library, "InitializeInjection") : NULL;
    return initialize && initialize() == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
