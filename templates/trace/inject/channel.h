/* The library's end of the connection to cudesc-trace. */
#pragma once

#include "common/protocol.h"

/* Connects, once in a process. NULL if no cudesc-trace is listening. */
const Settings *channel_open(void);

/* False once cudesc-trace has stopped reading. A forked child connects anew here. */
bool channel_is_open(void);

/* Sends the message, with this thread's id, and its parts. Waits while the ring is full. */
void channel_send(Message *message, const void *const parts[PART_COUNT]);

void channel_notice(Notice notice, const char *format, ...) __attribute__((format(printf, 2, 3)));
