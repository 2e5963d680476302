/* The library's end of the connection to cudesc-trace. */
#pragma once

#include "common/protocol.h"

#include <string.h>

/* Connects, once in a process. NULL if no cudesc-trace is listening. */
const Settings *channel_open(void);

/* Copies a message to the ring, and waits for room if need be. Does nothing once cudesc-trace has
 * stopped reading. */
void channel_send(const Message *message);

/* Where the next byte of `part` goes, while the later parts are empty. */
static inline char *part_end(Message *message, Part part) {
    return (char *)message_part(message, part) + message->lengths[part];
}

static inline void set_part(Message *message, Part part, const void *data, size_t size) {
    size = size < PART_LIMIT ? size : PART_LIMIT;
    memcpy(part_end(message, part), data, size);
    message->lengths[part] = size;
}

void channel_notice(Notice notice, const char *format, ...) __attribute__((format(printf, 2, 3)));
