/* Prints what the probes found. */
#pragma once

#include "libraries.h"

void report_text(const Checklist *checklist, const Machine *machine);
void report_json(const Checklist *checklist, const Machine *machine);
