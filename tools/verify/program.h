/* `cudesc-verify -- COMMAND`: runs a real program while the driver gets only copies of its memory,
 * made as the annotations say. copies/ is the library that does that, inside the program. */
#pragma once

#include "checklist.h"
#include "ledger.h"

/* Runs the command, and adds what its calls showed. */
void check_program(Checklist *checklist, char **command);

/* findings.c. `has_crashed` makes a call that never returned a mismatch. */
void list_findings(Checklist *checklist, Ledger *ledger, bool has_crashed);
