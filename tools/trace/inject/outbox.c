#include "inject/outbox.h"

#include "inject/channel.h"

static const Message *held_entry(const Outbox *outbox) {
    const Slot *slot = outbox->slot;
    return slot && slot->is_filled ? &slot->entry : NULL;
}

static void set_filled(Slot *slot, bool is_filled) {
    atomic_store_explicit(&slot->is_filled, is_filled, memory_order_release);
}

static void send_held_entry(Outbox *outbox) {
    const Message *entry = held_entry(outbox);
    if (entry) {
        channel_send(entry);
        set_filled(outbox->slot, false);
    }
}

void outbox_add_entry(Outbox *outbox, const Message *entry) {
    if (!outbox->has_asked) {
        *outbox = (Outbox){.has_asked = true, .slot = channel_take_slot()};
    }
    send_held_entry(outbox);
    size_t size = message_size(entry);
    if (outbox->slot && size <= SLOT_ROOM) {
        memcpy(outbox->slot->bytes, entry, size);
        set_filled(outbox->slot, true);
    } else {
        channel_send(entry);
    }
}

void outbox_add_exit(Outbox *outbox, Message *exit) {
    const Message *entry = held_entry(outbox);
    if (entry && entry->callee == exit->callee) {
        exit->kind = MESSAGE_CALL;
        exit->start = entry->time;
        channel_send(exit);
        set_filled(outbox->slot, false);
    } else {
        send_held_entry(outbox); /* the program left that call by longjmp */
        channel_send(exit);
    }
}

void outbox_close(Outbox *outbox) {
    send_held_entry(outbox);
    if (outbox->slot) {
        outbox->slot->is_taken = false;
    }
}
