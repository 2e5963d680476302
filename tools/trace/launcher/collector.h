/* Gives each traced process a ring, and reads them all. */
#pragma once

#include "launcher/nesting.h"

#include <poll.h>
#include <signal.h>

typedef struct Process Process;

typedef struct {
    Report *report;
    Process *processes;
    struct pollfd *sockets; /* one for each process, and then the listener */
    size_t count;
    int wait_ms;
    char socket_name[16];
} Collector;

bool collector_open(Collector *collector, Report *report);

/* Waits a moment, with `mask` as the signal mask, and reports the calls that have come. */
void collector_step(Collector *collector, const sigset_t *mask);

/* Reports the rest. Processes that are still running go on untraced. */
void collector_close(Collector *collector);
