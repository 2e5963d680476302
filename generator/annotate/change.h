/* The facts of one entry about fields or parameters, and what they do to a meaning. */
#pragma once

#include "annotate/annotator.h"

typedef struct {
    Meaning stated;
    bool forgets;         /* `unknown`: what was known before is dropped */
    bool states_reserved; /* `reserved` or `not reserved` */
    bool states_trait[TRAIT_COUNT];
    Formulas *formulas; /* those of `stated`, while they are read */
    bool is_void;       /* it depends on a name that this model lacks */
} Change;

bool change_read(Annotator *annotator, const Entry *entry, Change *change);
void change_apply(Arena *arena, const Change *change, Meaning *meaning);
