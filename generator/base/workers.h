/* Shares work among the machine's cores. */
#pragma once

#include "base/arena.h"

/* Takes jobs from a queue in `shared` until none is left. `arena` is this worker's own. */
typedef void Work(void *shared, Arena *arena);

/* Runs `work` on as many threads as there are jobs and cores, and waits for them. More threads
 * than cores would hold the longest job back. The workers' arenas are branches of `arena`. */
void run_workers(Arena *arena, size_t job_count, Work *work, void *shared);
