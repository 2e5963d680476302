/* cudesc-trace: runs a command with the injection library, and prints what that sends. */
#include "launcher/collector.h"
#include "launcher/command.h"

#include <libgen.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define INJECTION_VARIABLE "CUDA_INJECTION64_PATH"
#define LIBRARY "libcudesc-trace.so"

/* Beside this program, or where it is installed relative to it. NULL if it is in neither place. */
static char *find_library(void) {
    char *program = realpath("/proc/self/exe", NULL);
    const char *folder = program ? dirname(program) : ".";
    const char *places[] = {".", "../lib/cudesc"};
    char *library = NULL;
    for (size_t i = 0; !library && i < sizeof places / sizeof *places; i++) {
        Text path = {0};
        add_format(&path, "%s/%s/" LIBRARY, folder, places[i]);
        add_bytes(&path, "", 1);
        library = realpath(path.data, NULL);
        free(path.data);
    }
    if (!library) {
        say("cannot find " LIBRARY "; put it beside this program, in %s", folder);
    }
    free(program);
    return library;
}

/* The driver loads one library, and a tool that has named its own keeps the place. Nsight Compute
 * has a variable of its own, and ends a program in which it finds ours. */
static void inject(const char *library, const char *socket_name) {
    const char *signs[] = {INJECTION_VARIABLE, "NV_COMPUTE_PROFILER_PERFWORKS_DIR"};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        const char *value = getenv(signs[i]);
        if (value && *value) {
            say("another profiler holds CUPTI (%s is %s), so the command runs untraced. Run it "
                "without that profiler.",
                signs[i], value);
            return;
        }
    }
    setenv(INJECTION_VARIABLE, library, 1);
    setenv(SOCKET_VARIABLE, socket_name, 1);
}

/* Returns the command's status as waitpid gives it. */
static int trace(const Options *options, const char *library, Report *report) {
    int status = W_EXITCODE(EXIT_USAGE, 0);
    Collector collector;
    if (!collector_open(&collector, report)) {
        return status;
    }
    inject(library, collector.socket_name);
    sigset_t wait_mask;
    if (command_start(options->command, &wait_mask)) {
        while (!command_has_ended(&status)) {
            collector_step(&collector, &wait_mask);
        }
    }
    collector_close(&collector);
    return status;
}

int main(int argc, char **argv) {
    Options options;
    options_parse(&options, argc, argv);
    char *library = find_library();
    Report report;
    if (!library || !report_open(&report, &options)) {
        free(library);
        return EXIT_USAGE;
    }
    int status = trace(&options, library, &report);
    report_close(&report);
    free(library);
    return command_imitate_end(status);
}
