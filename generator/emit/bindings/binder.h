/* What the parts of the bindings are printed with. The macros are in the template. */
#pragma once

#include "emit/c/source.h"
#include "lower/lower.h"

typedef struct {
    const Model *model;
    Lowering lowering;
    Arena *arena;
    Buffer *out;
    Map keywords;      /* C++'s own, to what is written for them */
    Map typedef_names; /* each to its declaration */
    Map field_names, enumerator_names;
    const char **tags[DECL_KIND_COUNT];
    bool *from_library[DECL_KIND_COUNT];
    Map supplied;     /* library headers included, and stand-ins for types known by size alone */
    bool *misaligned; /* on MSVC: the records that a packed one holds below their alignment */
    size_t padding_count;
} Binder;

/* names.c */
void choose_names(Binder *binder);
bool is_typedef_name(const Decl *decl, size_t place, const char **name);
/* The name, or a macro that changes it in C++. */
const char *safe_name(const Binder *binder, const char *name);
const char *safe_field_name(const Binder *binder, const Record *record, const Member *field);
const char *chosen_tag(const Binder *binder, const Decl *decl);
/* "struct cudaExtent" */
const char *tagged_name(const Binder *binder, const Decl *decl);
const char *stand_in_name(const Binder *binder, const Type *bytes);
void put_declarator(Binder *binder, const Type *type, const char *name);

/* layout.c */
void find_misaligned_records(Binder *binder);
/* From the keyword to the final semicolon. */
void put_record_definition(Binder *binder, const Record *record);

/* library.c */
void include_library_types(Binder *binder);
/* False if the C library has no such type. */
bool include_library_type(Binder *binder, const char *name);

/* types.c */
/* With all that the functions and constants need. */
void put_types(Binder *binder);

/* loader.c */
void put_real_header_test(Binder *binder);
void put_loaders(Binder *binder);
