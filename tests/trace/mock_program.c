/* usage: mock_program SCENARIO... */
#include "mock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Hidden, and raising a callback of its own, as in a statically linked runtime. */
__attribute__((visibility("hidden"))) cudaError_t cudaRuntimeGetVersion(int *runtimeVersion) {
    *runtimeVersion = (int)number_from_environment("MOCK_RUNTIME_VERSION", CUDART_VERSION);
    mock_call(RUNTIME(cudaRuntimeGetVersion, v3020, runtimeVersion), cudaSuccess);
    return cudaSuccess;
}

static const Scenario *find_scenario(const Scenario *table, const char *name) {
    while (table->name && strcmp(table->name, name) != 0) {
        table++;
    }
    return table->name ? table : NULL;
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    mock_load_injection();
    for (int i = 1; i < argc; i++) {
        const Scenario *scenario = find_scenario(call_scenarios, argv[i]);
        scenario = scenario ? scenario : find_scenario(process_scenarios, argv[i]);
        if (!scenario) {
            fprintf(stderr, "no scenario %s\n", argv[i]);
            return EXIT_FAILURE;
        }
        scenario->run();
    }
    return EXIT_SUCCESS;
}
