/* What the parts of the checks are printed with. The macros are in templates/checks/checks.c. */
#pragma once

#include "emit/c/source.h"

typedef struct {
    const Model *model;
    Arena *arena;
    Buffer out, bit_fields;
    /* How the checks write each enum and record: its spelling, or else a typedef of their own.
     * NULL where C gives no way to reach the type. */
    const char **enum_names, **record_names;
} Checker;

/* Fills the names, and prints the typedefs that they need. */
void name_checked_types(Checker *checker);
const char *checked_name(const Checker *checker, const Decl *decl);

/* Whether the checks have a way to write this type that gcc and clang both read. */
bool can_spell(const Checker *checker, const Type *type);
/* Prints a type for which can_spell is true. */
void put_spelling(Checker *checker, const Type *type);

/* Calls `visit` for each field that C reaches from `record`, through anonymous members too.
 * `holder` is the record's name in the checks. `base` is the offset of the anonymous member that
 * holds the field, or zero. */
typedef void FieldVisitor(Checker *checker, const char *holder, const Member *field, uint64_t base);
void visit_fields(Checker *checker, const Record *record, const char *holder, FieldVisitor *visit);

void check_types(Checker *checker);
