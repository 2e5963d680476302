/* Scenarios about threads, processes and how they end. MOCK_CALLS sets how many calls they make. */
#include "mock.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 4 };

/* Each pair of calls has its number, so that a lost or misplaced line shows. */
static void many(void) {
    for (long i = 0, count = number_from_environment("MOCK_CALLS", 1); i < count; i++) {
        MockCall *outer = RUNTIME(cudaSetDevice, v3020, (int)i);
        mock_enter(outer);
        mock_call(DRIVER(cuDevicePrimaryCtxRelease_v2, (int)i), CUDA_SUCCESS);
        mock_exit(outer, cudaSuccess);
    }
}

static void *many_on_thread(void *unused) {
    many();
    return unused;
}

static void threads(void) {
    pthread_t started[THREADS];
    for (int i = 0; i < THREADS; i++) {
        pthread_create(&started[i], NULL, many_on_thread, NULL);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(started[i], NULL);
    }
}

static void forks(void) {
    pid_t child = fork();
    many();
    if (child == 0) {
        _exit(EXIT_SUCCESS);
    }
    waitpid(child, NULL, 0);
}

static void forks_with_threads(void) {
    pid_t child = fork();
    if (child == 0) {
        threads();
        _exit(EXIT_SUCCESS);
    }
    waitpid(child, NULL, 0);
}

/* As after a longjmp out of the call. */
static void abandon_call(void) {
    mock_enter(RUNTIME(cudaStreamSynchronize, v3020, (cudaStream_t)0x50));
}

static void *abandon_and_stay(void *barrier) {
    abandon_call();
    pthread_barrier_wait(barrier);
    pause();
    return NULL;
}

/* MOCK_CALLS threads are each inside a call when this returns. */
static void stuck_threads(void) {
    static pthread_barrier_t barrier;
    long count = number_from_environment("MOCK_CALLS", 1);
    pthread_barrier_init(&barrier, NULL, count + 1);
    for (pthread_t thread; count > 0; count--) {
        pthread_create(&thread, NULL, abandon_and_stay, &barrier);
    }
    pthread_barrier_wait(&barrier);
}

static void *abandon_and_end(void *unused) {
    abandon_call();
    return unused;
}

static void threads_that_end_in_calls(void) {
    pthread_t thread;
    for (long count = number_from_environment("MOCK_CALLS", 1); count > 0; count--) {
        pthread_create(&thread, NULL, abandon_and_end, NULL);
        pthread_join(thread, NULL);
    }
}

static void segfault(void) {
    signal(SIGSEGV, SIG_DFL);
    raise(SIGSEGV);
}

static void sigkill(void) {
    raise(SIGKILL);
}

static void wait_for_input(void) {
    puts("waiting");
    getchar();
}

static void print_peak_memory_of(pid_t pid) {
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", pid);
    FILE *status = fopen(line, "r");
    while (fgets(line, sizeof line, status)) {
        if (strncmp(line, "VmHWM:", 6) == 0) {
            fputs(line, stdout);
        }
    }
    fclose(status);
}

static void peak_memory(void) {
    print_peak_memory_of(getpid());
    print_peak_memory_of(getppid());
}

const Scenario process_scenarios[] = {
    ROW(many),
    ROW(threads),
    ROW(forks),
    ROW(forks_with_threads),
    ROW(abandon_call),
    ROW(stuck_threads),
    ROW(threads_that_end_in_calls),
    ROW(segfault),
    ROW(sigkill),
    ROW(wait_for_input),
    ROW(peak_memory),
    {0},
};
