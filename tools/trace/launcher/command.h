/* Running the command so that, to whoever started cudesc-trace, the two are one process. */
#pragma once

#include <signal.h>
#include <stdbool.h>

/* Starts it, and from then on passes signals to it. Its end interrupts a wait under `wait_mask`. */
bool command_start(char **words, sigset_t *wait_mask);

/* Does not wait. `status` is waitpid's. */
bool command_has_ended(int *status);

/* Dies of the command's signal, or returns its exit status. */
int command_imitate_end(int status);
