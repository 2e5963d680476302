#pragma once

/* Sets malloc up for one short run. Call it first. */
void prepare_heap(void);
