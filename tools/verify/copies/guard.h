/* Buffers that end where unreadable pages begin, so that one byte too many is a fault.
 *
 * A fault is noted under the buffer's name. The page is then opened and given what follows in the
 * program's own memory, so that the call can go on and one run finds every short extent. When its
 * call is over a buffer becomes unreadable too, and a later use of it is named in the same way. */
#pragma once

#include "../ledger.h"

#include <stddef.h>

typedef struct Guarded Guarded;

struct Guarded {
    char name[NAME_SIZE];
    const unsigned char *original; /* the program's memory that it stands for */
    unsigned char *bytes;
    size_t size;
    Guarded *next; /* among those that this thread has in use */
};

/* Fills in `bytes`; false if there is no memory. Buffers are retired in the opposite order. */
bool guarded_open(Guarded *buffer);
void guarded_retire(Guarded *buffer);
