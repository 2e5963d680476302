/* Tells a signal that was sent to the whole process group from one sent to cudesc-trace alone.
 *
 * The first kind has reached the command already, and passing it on would deliver it twice. Nothing
 * in a signal says which kind it is. So a small process, the witness, sits in the same group with
 * all signals blocked. After `kill -INT -GROUP` it has SIGINT pending too; after `kill -INT PID` it
 * has not. */
#pragma once

#include <stdbool.h>

/* Call with all signals blocked. `command` is the first word of the command, inside argv. */
void witness_start(const char *command);

/* Whether the witness got this signal too, which it then forgets. Safe in a signal handler. */
bool witness_got(int number);

void witness_stop(void);
