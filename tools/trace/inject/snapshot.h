/* Copying into a message the memory that the formatter will ask for when it prints the call. */
#pragma once

#include "common/protocol.h"
#include "cudesc.h"
#include "inject/memory.h"

/* How to copy what one parameter points to. In general that takes a dry run of the formatter, to
 * see what it reads. That is slow, and the commonest parameters point to one plain object, or to a
 * pointer to text, which is copied directly: for cudaGetDevice's, "4 bytes". */
typedef struct {
    const cudesc_field *field;
    bool needs_formatter;
    bool is_attribute; /* another parameter picks the object's type */
    bool is_unset_on_failure, leads_to_text;
    uint16_t offset, size;
} CopyStep;

typedef struct {
    CopyStep *steps; /* allocated */
    size_t count;
} CopySteps;

/* Leaves out each parameter that has a bit in `left_out`. */
CopySteps snapshot_steps(const cudesc_record *params, uint64_t left_out);

/* Fills PART_MEMORY of a call's exit, whose other parts are complete. */
void snapshot_take(Message *message, const Reader *reader, const CopySteps *copies);
