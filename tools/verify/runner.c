#include "runner.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PROBE_SECONDS = 2, POLL_MILLISECONDS = 20 };

/* Shared between a worker, which writes it, and the process that watches. */
typedef struct {
    Machine machine;
    _Atomic bool started; /* CUDA is loaded */
    _Atomic size_t next;  /* the item being probed */
} Progress;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static _Noreturn void work(Checklist *checklist, Progress *progress) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    dup2(STDERR_FILENO, STDOUT_FILENO);
    Machine machine;
    machine_open(&machine);
    progress->machine = machine;
    progress->started = true;
    for (; progress->next < checklist->count; progress->next++) {
        Item *item = &checklist->items[progress->next];
        if (machine_suits(&machine, item)) {
            item->probe(item);
        }
    }
    _exit(0);
}

/* Waits for the worker to end, or ends it, and says which in `fate`. */
static void watch(pid_t worker, const Progress *progress, double deadline, char *fate, size_t cap) {
    size_t seen = progress->next;
    double since = now();
    int status = 0;
    while (waitpid(worker, &status, WNOHANG) == 0) {
        if (!progress->started || progress->next != seen) {
            seen = progress->next;
            since = now();
        }
        if (now() > deadline || now() - since > PROBE_SECONDS) {
            /* Do not wait for it: a process that is stuck in the kernel may never end. */
            kill(worker, SIGKILL);
            snprintf(fate, cap, now() > deadline ? "ran out of time" : "hung");
            return;
        }
        poll(NULL, 0, POLL_MILLISECONDS);
    }
    if (WIFSIGNALED(status)) {
        snprintf(fate, cap, "crashed (%s)", strsignal(WTERMSIG(status)));
    } else {
        snprintf(fate, cap, "exited with status %d", WEXITSTATUS(status));
    }
}

static void run_worker(Checklist *checklist, Progress *progress, double deadline, char *fate,
                       size_t cap) {
    progress->started = false;
    fflush(NULL);
    pid_t worker = fork();
    if (worker < 0) {
        die("cannot start a process");
    }
    if (worker == 0) {
        work(checklist, progress);
    }
    watch(worker, progress, deadline, fate, cap);
}

static void give_up(Item *item, const char *who, const char *fate) {
    conclude(item, NOT_CHECKED, "%s %s", who, fate);
    item->cut_short = true;
}

void run_checklist(Checklist *checklist, double seconds, Machine *machine) {
    Progress *progress =
        mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (progress == MAP_FAILED) {
        die("cannot map memory");
    }
    signal(SIGCHLD, SIG_DFL);
    double deadline = now() + seconds;
    char fate[64];
    do {
        size_t first = progress->next;
        run_worker(checklist, progress, deadline, fate, sizeof fate);
        if (!progress->started || now() > deadline) {
            break;
        }
        /* The worker may have died of damage done by an earlier probe. So the probe that it died in
         * is tried again in a new worker, and given up only if it fails as that one's first. */
        if (progress->next == first && first < checklist->count) {
            give_up(&checklist->items[progress->next++], "the probe", fate);
        } else if (progress->next < checklist->count) {
            conclude(&checklist->items[progress->next], NOT_CHECKED, "%s", "");
        }
    } while (progress->next < checklist->count);
    for (size_t i = progress->next; i < checklist->count; i++) {
        give_up(&checklist->items[i], progress->started ? "the checks" : "CUDA's start-up", fate);
    }
    *machine = progress->machine;
    munmap(progress, sizeof *progress);
}
