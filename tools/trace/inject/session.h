/* Starting to trace in a process, which whatever catches its first call does. */
#pragma once

#include <stdbool.h>

/* Connects, once. False if no cudesc-trace is listening. */
bool session_open(void);

/* Whether the shim is to catch the driver's calls, and CUPTI is to be left alone. If cudesc-trace
 * has left that open, it depends on whether this process can find a CUPTI. */
bool session_uses_shim(void);
