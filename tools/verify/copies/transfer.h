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

/* Says that the driver itself stores these bytes of a copy, which then come back in any case. */
void transfer_expect_store(Transfers *transfers, const char *name, void *in_copy, size_t size);

/* After the call: checks each copy, hands back what comes out, and frees them all. */
void transfers_finish(Transfers *transfers, bool succeeded);
