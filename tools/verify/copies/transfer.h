/* One stretch of the program's memory on its way to the driver and back. */
#pragma once

#include "cudesc.h"
#include "guard.h"

typedef struct Transfer Transfer;

/* What the descriptors say of one pointer. */
typedef struct {
    const char *name;
    void *slot; /* where the driver will find the pointer: in the arguments, or in another copy */
    cudesc_extent extent;
    cudesc_direction direction;
    bool is_counted; /* its extent follows from other arguments */
    bool is_set_on_failure;
    /* How many elements of `unit` bytes come back, from the copy at `neighbours`; NULL for all. */
    const cudesc_term *filled;
    const void *neighbours;
    size_t unit;
} Claim;

/* All of a call's transfers, the latest first. */
typedef struct {
    Transfer *latest;
} Transfers;

/* Makes the copy, points the slot to it, and returns it; NULL if there is no memory for it. */
unsigned char *transfer_begin(Transfers *transfers, const Claim *claim);

/* Just before the call: makes the inputs read-only. */
void transfers_seal(const Transfers *transfers);

/* After the call: checks each copy, and hands back what comes out. */
void transfers_finish(const Transfers *transfers, bool succeeded);

void transfers_free(Transfers *transfers);
