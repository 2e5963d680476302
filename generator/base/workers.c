#include "base/workers.h"

#include <pthread.h>
#include <sys/sysinfo.h>

enum { WORKER_LIMIT = 8 };

typedef struct {
    Work *work;
    void *shared;
    Arena *arena;
    pthread_t thread;
} Worker;

static void *start(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->shared, worker->arena);
    return NULL;
}

void run_workers(Arena *arena, size_t job_count, Work *work, void *shared) {
    Worker helpers[WORKER_LIMIT - 1];
    size_t count = 0;
    while (count + 1 < WORKER_LIMIT && count + 1 < (size_t)get_nprocs() && count + 1 < job_count) {
        helpers[count] = (Worker){.work = work, .shared = shared, .arena = arena_branch(arena)};
        if (pthread_create(&helpers[count].thread, NULL, start, &helpers[count]) != 0) {
            break;
        }
        count++;
    }
    work(shared, arena_branch(arena));
    while (count > 0) {
        pthread_join(helpers[--count].thread, NULL);
    }
}
