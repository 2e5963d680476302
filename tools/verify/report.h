/* Prints what the probes found. */
#pragma once

#include "libraries.h"

void report_text(const Plan *plan, const Machine *machine);
void report_json(const Plan *plan, const Machine *machine);
