/* What a program uses, as far as its ELF files and its sources show: --used-by. */
#pragma once

#include "base/file.h"
#include "base/map.h"
#include "base/text.h"

/* An executable, a shared library, an object file, or an archive of those. */
typedef struct {
    const char *path;
    StringList symbols;   /* undefined there, so taken from a library */
    StringList libraries; /* the files that it asks the loader for */
    bool has_static_runtime;
} Binary;

/* The lines from one #if, #elif or #else to the next. */
typedef struct Branch {
    const struct Branch *outer;   /* NULL at the top of a file */
    const struct Branch *earlier; /* the one before it under the same #if */
    StringList condition;         /* its tokens; #else has the one token "1" */
    size_t index;                 /* its number in the program */
} Branch;

enum { NOT_A_CALL = -1 };

/* A name in a source file. */
typedef struct {
    const char *path;
    size_t line;
    const Branch *branch; /* NULL outside any #if */
    bool is_field;        /* it follows . or -> */
    const char *owner;    /* of a field: the declared type of what stands before it, if known */
    int argument_count;   /* or NOT_A_CALL */
} Mention;

typedef LIST(Mention) MentionList;

/* One #define of the program's own. */
typedef struct {
    const Branch *branch;
    StringList body;
} Definition;

typedef LIST(Definition) DefinitionList;

/* Set the first three members, and then add the paths. */
typedef struct {
    Arena *arena;
    Map wanted;      /* the names whose mentions are kept */
    Map cuda_macros; /* the constants that one release or another defines */

    LIST(Binary) binaries;
    size_t source_count, branch_count;
    StringList names;  /* those of `wanted` that are mentioned, in the order found */
    Map mentions;      /* each of those to its MentionList */
    StringList tested; /* those of `cuda_macros` that an #if names */
    Map macros;        /* each macro that the sources define to its DefinitionList */
    Map aliases; /* their types that may stand for another: typedefs, template parameters... */
} Program;

/* Adds an ELF file, a source file, or the C, C++ and CUDA sources under a folder. */
bool program_add(Program *program, const char *path, Error *error);

bool program_add_binary(Program *program, const char *path, Error *error);
void program_add_source(Program *program, const TextFile *file);
