#include "transfer.h"

#include "notes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Fills what the driver is said not to read. As a count or an enum it is absurd, and as a pointer
 * it is no address. */
enum { POISON = 0xa5 };

struct Transfer {
    Guarded buffer;
    Claim claim;
    size_t coming_back; /* in bytes */
    Transfer *earlier;
    unsigned char given[]; /* the copy as it was made, to tell what the driver changed */
};

static bool goes_in(const Claim *claim) {
    return claim->direction != CUDESC_DIRECTION_OUT;
}

static bool comes_out(const Claim *claim) {
    return claim->direction != CUDESC_DIRECTION_IN;
}

/* Copies the rows of an extent, up to byte `limit`, and not the gaps between them. A row that is
 * already equal is not written, since a program may keep it in read-only memory. */
static void copy_rows(unsigned char *to, const unsigned char *from, const cudesc_extent *extent,
                      size_t limit) {
    for (size_t layer = 0; extent->size && layer < extent->layers; layer++) {
        for (size_t row = 0; row < extent->rows; row++) {
            size_t at = extent->start + layer * extent->layer_pitch + row * extent->pitch;
            size_t size = at >= limit ? 0 : extent->width < limit - at ? extent->width : limit - at;
            if (memcmp(to + at, from + at, size) != 0) {
                memcpy(to + at, from + at, size);
            }
        }
    }
}

unsigned char *transfer_begin(Transfers *transfers, const Claim *claim) {
    size_t size = claim->extent.size;
    Transfer *transfer = malloc(sizeof *transfer + size);
    if (!transfer) {
        return NULL;
    }
    *transfer = (Transfer){.buffer.size = size, .claim = *claim, .earlier = transfers->latest};
    Guarded *buffer = &transfer->buffer;
    snprintf(buffer->name, sizeof buffer->name, "%s", claim->name);
    memcpy((void *)&buffer->original, claim->slot, sizeof buffer->original);
    if (!guarded_open(buffer)) {
        free(transfer);
        return NULL;
    }
    memset(buffer->bytes, POISON, size);
    if (goes_in(claim)) {
        copy_rows(buffer->bytes, buffer->original, &claim->extent, size);
    }
    memcpy(transfer->given, buffer->bytes, size);
    memcpy(claim->slot, (void *)&buffer->bytes, sizeof buffer->bytes);
    transfers->latest = transfer;
    return buffer->bytes;
}

/* A store is a transfer with no buffer of its own: `slot` is the bytes, inside another's. */
void transfer_expect_store(Transfers *transfers, const char *name, void *in_copy, size_t size) {
    Transfer *transfer = malloc(sizeof *transfer);
    if (transfer) {
        *transfer = (Transfer){.claim = {.slot = in_copy, .extent.size = size},
                               .earlier = transfers->latest};
        snprintf(transfer->buffer.name, sizeof transfer->buffer.name, "%s", name);
        transfers->latest = transfer;
    }
}

static void finish_store(const Transfer *store) {
    const unsigned char *bytes = store->claim.slot;
    size_t size = store->claim.extent.size;
    for (Transfer *holder = store->earlier; holder; holder = holder->earlier) {
        const Guarded *buffer = &holder->buffer;
        if (bytes >= buffer->bytes && bytes < buffer->bytes + buffer->size) {
            size_t at = (size_t)(bytes - buffer->bytes);
            if (memcmp(holder->given + at, bytes, size) != 0) {
                memcpy(holder->given + at, bytes, size);
                memcpy((unsigned char *)buffer->original + at, bytes, size);
                note(store->buffer.name, COPIED, "returned");
            }
            return;
        }
    }
}

/* Whether the driver changed what it is said to leave alone: all of an input, and the gaps between
 * an output's rows. */
static bool was_overwritten(Transfer *transfer) {
    const Guarded *buffer = &transfer->buffer;
    if (comes_out(&transfer->claim)) {
        copy_rows(transfer->given, buffer->bytes, &transfer->claim.extent, buffer->size);
    }
    return memcmp(transfer->given, buffer->bytes, buffer->size) != 0;
}

static void finish_copy(Transfer *transfer, bool succeeded) {
    static const char *const words[][2] = {[CUDESC_DIRECTION_IN] = {"in", "in, counted"},
                                           [CUDESC_DIRECTION_OUT] = {"out", "out, counted"},
                                           [CUDESC_DIRECTION_INOUT] = {"inout", "inout, counted"}};
    const Claim *claim = &transfer->claim;
    Guarded *buffer = &transfer->buffer;
    /* Its holder is finished later, and must then have the program's own pointer. */
    if (memcmp(claim->slot, (void *)&buffer->bytes, sizeof buffer->bytes) == 0) {
        memcpy(claim->slot, (void *)&buffer->original, sizeof buffer->original);
    }
    if (was_overwritten(transfer)) {
        note(buffer->name, MISMATCHED,
             comes_out(claim) ? "the driver wrote between its rows"
                              : "the driver wrote to an input");
    }
    if (comes_out(claim) && (succeeded || claim->is_set_on_failure)) {
        copy_rows((unsigned char *)buffer->original, buffer->bytes, &claim->extent,
                  transfer->coming_back);
    }
    if (succeeded && buffer->size) {
        note(buffer->name, COPIED, words[claim->direction][claim->is_counted]);
    }
    guarded_retire(buffer);
}

void transfers_finish(Transfers *transfers, bool succeeded) {
    /* A formula may read any of the copies, so all are worked out before one is gone. */
    for (Transfer *transfer = transfers->latest; transfer; transfer = transfer->earlier) {
        const Claim *claim = &transfer->claim;
        uint64_t count = 0;
        bool is_partial = claim->filled &&
                          cudesc_evaluate(claim->filled, claim->neighbours, &count) &&
                          count < claim->extent.size / claim->unit;
        transfer->coming_back = is_partial ? count * claim->unit : claim->extent.size;
    }
    while (transfers->latest) {
        Transfer *transfer = transfers->latest;
        if (transfer->buffer.bytes) {
            finish_copy(transfer, succeeded);
        } else {
            finish_store(transfer);
        }
        transfers->latest = transfer->earlier;
        free(transfer);
    }
}
