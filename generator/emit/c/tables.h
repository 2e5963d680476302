/* What the two files of tables are printed with. */
#pragma once

#include "emit/c/source.h"

/* The state of one file being printed.
 *
 * A descriptor points to other objects, such as its name and its fields' types, and C wants those
 * defined first. So a descriptor is built in a buffer of its own. Each define_* function that it
 * calls prints its object straight to `out`, and the finished descriptor is appended after them. */
typedef struct {
    const Model *model;
    Arena *arena;
    Buffer *out;
    Map names;       /* the identifiers that have a string object */
    Map objects;     /* an initialiser to its object's name, so that equal ones are shared */
    Map types;       /* a Type's address to its object's name */
    Map enumerators; /* by name; filled when first needed */
} Tables;

void put_enum_tables(Tables *tables);
void put_record_tables(Tables *tables);

/* What a descriptor's symbol starts with: "cudesc_e_" in cudesc_e_cudaLimit. */
const char *symbol_prefix(DeclKind kind);
void put_address_of(Buffer *out, const Decl *decl);

/* Defines name_`identifier`, once, and returns `identifier`. */
const char *define_name(Tables *tables, const char *identifier);

/* Each defines a const object, unless an equal one is there, and returns its name. */
const char *define_text(Tables *tables, const char *text);
const char *define_type(Tables *tables, const Type *type);
const char *define_value_types(Tables *tables, const Enum *enumeration);

/* A field's initialiser. Its count and selector are looked for in `record`, if that is given. */
void put_field(Buffer *out, Tables *tables, const Member *field, const Record *record);

/* Opens an enum's or record's descriptor, with the members that they have in common. */
void open_descriptor(Buffer *out, Tables *tables, const Decl *decl);
void put_flag(Buffer *out, const char *member, bool is_set);

/* The public table of a kind, and its count. */
void put_table(Tables *tables, DeclKind kind);
/* The index of every name of a kind; that of enums has the groups too. */
void put_name_index(Tables *tables, DeclKind kind);

bool has_value_types(const Enum *enumeration);
/* Its row in cudesc_value_types, if it has any. */
size_t value_types_row(const Model *model, const Enum *enumeration);

/* Whether a look-up of `name` finds this declaration. If a group and an enum share a name, it
 * finds the enum. */
bool owns_name(const Model *model, const Decl *decl, const char *name);
