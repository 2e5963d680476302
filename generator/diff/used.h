/* --used-by: what an upgrade means for one program. */
#pragma once

#include "diff/diff.h"
#include "program/conditions.h"

/* Has the program look out for each name of the model, those of fields too. */
void want_names(Program *program, const Model *model);

/* One release, as the program's sources see it. */
typedef struct {
    const Program *program;
    const Model *model;
    Conditions conditions;
    Map names; /* each name that the headers declare to its Decl; an enumerator's to its enum */
} View;

View view_new(const Program *program, const Model *model);

/* Whether the release lacks this name, and the sources do not make up for it with a macro. */
bool view_lacks(View *view, const char *name);

/* Whether the mention is a call with as many arguments as the function, if any, takes. */
bool call_fits(const Decl *function, const Mention *mention);
/* Whether it is a call in an older form that C++ can still make, by an overload or a default. */
bool is_kept_for_cxx(const Decl *function, const Mention *mention);
/* False only for a call with a number of arguments that the function surely does not take. */
bool may_take(const Decl *function, const Mention *mention);
/* Whether it is a call that leaves all the parameters that changed to their default values. */
bool stops_before_change(const Decl *old, const Decl *new, const Mention *mention);

/* Keeps the changes that stop the program's sources from building, and what they use that becomes
 * deprecated. Adds the changes that break its binaries. Each says where it is used. */
void diff_keep_used(Diff *diff, const Program *program);
