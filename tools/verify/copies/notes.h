/* Writes to the ledger. */
#pragma once

#include "../ledger.h"

/* False if this process was not started by cudesc-verify. */
bool ledger_open(void);

/* Counts an event in the row of that name. It may be called from a signal handler. */
void note(const char *name, Event event, const char *text);
