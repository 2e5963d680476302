/* Copying into a message the memory that the formatter will ask for when it prints the call. */
#pragma once

#include "common/protocol.h"
#include "cudesc.h"
#include "inject/memory.h"

enum { STEP_LIMIT = 6 };

/* A parameter that points to one plain object, or to a pointer to text. */
typedef struct {
    const cudesc_meaning *attribute; /* set if another parameter picks the object's type */
    uint16_t offset, size;
    bool is_output, leads_to_text;
} Step;

/* Nearly every call that is made often needs only a few steps. For the others, which have arrays,
 * text or deeper pointers, the formatter is run to see what it reads. */
typedef struct {
    bool needs_formatter;
    uint8_t step_count;
    Step steps[STEP_LIMIT];
} Plan;

Plan snapshot_plan(const cudesc_record *params);

/* Fills PART_MEMORY of a call's exit, whose other parts are complete. */
void snapshot_take(Message *message, Readable *readable, const Plan *plan,
                   const cudesc_record *params);
