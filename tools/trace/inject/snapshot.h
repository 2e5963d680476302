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
} CopyStep;

/* How to copy what one function's arguments point to. In general that takes a dry run of the
 * formatter, to see what it reads. That is slow, and the commonest calls only point to a few plain
 * objects, so those get a list of steps: for cudaGetDevice, "4 bytes behind the first pointer". */
typedef struct {
    bool needs_formatter;
    uint8_t step_count;
    CopyStep steps[STEP_LIMIT];
} CopySteps;

CopySteps snapshot_steps(const cudesc_record *params);

/* Fills PART_MEMORY of a call's exit, whose other parts are complete. */
void snapshot_take(Message *message, const Reader *reader, const CopySteps *copies,
                   const cudesc_record *params);
