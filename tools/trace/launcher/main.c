/* cudesc-trace: runs a command with the tracer's libraries in it, and prints what they send. */
#include "launcher/collector.h"
#include "launcher/command.h"
#include "launcher/environment.h"

#include <stdlib.h>
#include <sys/wait.h>

/* Returns the command's status as waitpid gives it. */
static int trace(const Options *options, Report *report) {
    int status = W_EXITCODE(EXIT_USAGE, 0);
    Collector collector;
    if (!collector_open(&collector, report)) {
        return status;
    }
    setenv(SOCKET_VARIABLE, collector.socket_name, 1);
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
    Report report;
    if (!environment_prepare(&options) || !report_open(&report, &options)) {
        return EXIT_USAGE;
    }
    int status = trace(&options, &report);
    report_close(&report);
    return command_imitate_end(status);
}
