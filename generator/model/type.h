/* C types as a graph. A type is immutable once made, and may be shared. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct Decl Decl;
typedef struct Enum Enum;
typedef struct Record Record;
typedef struct Typedef Typedef;
typedef struct Type Type;
typedef LIST(const Type *) TypeList;

/* CUDA's hosts are all 64-bit and little-endian; other targets are refused. */
enum { POINTER_SIZE = 8 };

/* The deepest nesting of types, through typedefs and records held by value too. */
enum { NESTING_LIMIT = 200 };

enum { ARRAY_UNSIZED = -1 };

typedef enum {
    TYPE_VOID,
    TYPE_BOOL,
    TYPE_INT,   /* `written` is a builtin ("unsigned long", "char") or a standard typedef */
    TYPE_FLOAT, /* "float", "double", "long double" */
    TYPE_BYTES, /* only size and alignment are known: vectors, _Complex, _Atomic, va_list */
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_FUNCTION,
    TYPE_ENUM,
    TYPE_RECORD,
    TYPE_TYPEDEF,
} TypeKind;

struct Type {
    TypeKind kind;
    bool is_const, is_volatile; /* never on an array: its element has them */
    bool is_signed;             /* int */
    bool is_variadic;           /* function */
    const char *spelling;       /* the whole type: "const struct cudaExtent *" */
    /* All but pointers, arrays and functions: the spelling without qualifiers, such as "size_t",
     * "struct cudaExtent" or "CUDA_MEMCPY3D_v2". "struct {...}" where C has no name for it. */
    const char *written;
    uint64_t size, align; /* bool, int, float, bytes; type_size and type_align answer for all */
    const Type *target;   /* what is pointed to, the element, or the result */
    int64_t count;        /* array: elements, or ARRAY_UNSIZED */
    TypeList params;      /* function */
    union {
        const Decl *decl;
        const Enum *enumeration;
        const Record *record;
        const Typedef *alias;
    };
};

/* Void, bool, int, float or bytes. */
const Type *type_leaf(Arena *arena, TypeKind kind, const char *written, uint64_t size,
                      uint64_t align, bool is_signed);
/* An enum, record or typedef, under the name that the header used. */
const Type *type_named(Arena *arena, const Decl *decl, const char *written);
const Type *type_pointer(Arena *arena, const Type *target);
const Type *type_array(Arena *arena, const Type *element, int64_t count);
const Type *type_function(Arena *arena, const Type *result, TypeList params, bool is_variadic);
/* Adds qualifiers. */
const Type *type_qualified(Arena *arena, const Type *type, bool is_const, bool is_volatile);

/* Arrays and functions become pointers. */
const Type *type_as_parameter(Arena *arena, const Type *type);

/* An enum or record with no qualifier. */
bool type_is_plain_tag(const Type *type);

/* Looks through typedefs. Their qualifiers are lost: ask type_is_const. */
const Type *type_resolve(const Type *type);
/* Looks through arrays too. */
const Type *type_element(const Type *type);
bool type_is_const(const Type *type);

bool type_is_unsized_array(const Type *type);
/* Whether `sizeof` accepts it. */
bool type_is_complete(const Type *type);

/* Zero for void, functions, unsized arrays and opaque records. */
uint64_t type_size(const Type *type);
uint64_t type_align(const Type *type);

/* Whether an integer or enum is signed. */
bool type_is_signed(const Type *type);

/* Prints a C declaration, such as "void (*name)(int)". An empty name gives the spelling. */
void type_declare(Buffer *out, const Type *type, const char *name);

/* The same, with `leaf_name` asked in place of each leaf's `written`. */
typedef const char *LeafName(const Type *leaf, void *context);
void type_declare_with(Buffer *out, const Type *type, const char *name, LeafName *leaf_name,
                       void *context);
