/* What a report on a program must say beside its changes. */
#pragma once

#include "diff/report.h"
#include "program/program.h"

/* Says what the program's files do not show, and which of its libraries change their names. */
void remark_on_program(const Diff *diff, const Program *program, Remarks *remarks);

/* "a, b, c and 5 more". */
const char *some_of(Arena *arena, const StringList *names);
