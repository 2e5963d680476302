/* Sends one thread's entries and exits, holding each entry back for as long as it can. */
#pragma once

#include "common/protocol.h"

/* Zero is a thread that has made no call in this process. */
typedef struct {
    bool has_asked;
    Slot *slot; /* NULL if there was none left */
} Outbox;

void outbox_add_entry(Outbox *outbox, const Message *entry);

/* May turn `exit` into a MESSAGE_CALL. */
void outbox_add_exit(Outbox *outbox, Message *exit);

/* For a thread that ends. */
void outbox_close(Outbox *outbox);
