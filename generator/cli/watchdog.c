#include "cli/watchdog.h"

#include "cli/command.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#define STOPPED "cudesc: error: reading the headers "
#define CAUSE "; look for a macro or expression that is very long or deeply nested\n"

enum { TICKS_A_SECOND = 20, TICK_LIMIT = 20 * TICKS_A_SECOND, KILOBYTE_LIMIT = 1024 * 1024 };

static const int signals[] = {SIGPROF, SIGSEGV, SIGBUS, SIGABRT};
static struct sigaction earlier_actions[COUNT_OF(signals)];
static stack_t earlier_stack;
/* A process inherits its parent's peak memory, so only growth from here is counted. */
static long kilobytes_at_start;
static _Atomic int ticks;

static long peak_kilobytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static const char *reason_to_stop(int signal) {
    if (signal != SIGPROF) {
        return STOPPED "crashed, most likely at the limit of libclang's stack or memory" CAUSE;
    }
    if (++ticks > TICK_LIMIT) {
        return STOPPED "took more than the limit of 20 seconds" CAUSE;
    }
    if (peak_kilobytes() - kilobytes_at_start > KILOBYTE_LIMIT) {
        return STOPPED "took more than the limit of 1 GiB of memory" CAUSE;
    }
    return NULL;
}

static void on_signal(int signal) {
    const char *reason = reason_to_stop(signal);
    if (reason) {
        (void)!write(STDERR_FILENO, reason, strlen(reason));
        _exit(STATUS_BAD_INPUT);
    }
}

void watchdog_start(void) {
    /* A stack overflow can only be handled on a spare stack. libclang's own thread has none, so
     * libclang is told to work on this thread. */
    static char spare_stack[64 * 1024];
    setenv("LIBCLANG_NOTHREADS", "1", true);
    setenv("LIBCLANG_DISABLE_CRASH_RECOVERY", "1", true);
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, &earlier_stack);

    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], &action, &earlier_actions[i]);
    }
    ticks = 0;
    kilobytes_at_start = peak_kilobytes();
    struct timeval tick = {.tv_usec = 1000000 / TICKS_A_SECOND};
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
}

void watchdog_stop(void) {
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    signal(SIGPROF, SIG_IGN); /* drops a tick that is still pending */
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], &earlier_actions[i], NULL);
    }
    sigaltstack(&earlier_stack, NULL);
}
