/* What the parts of the Rust output share.
 *
 * The crate has two kinds of module. Declarations have every C name in scope, and hold no code.
 * Code is in modules that import no C name and write `super::name`, so that no header can take
 * the name of a local variable, or of anything in the prelude. */
#pragma once

#include "emit/emit.h"
#include "emit/rust/names.h"
#include "emit/rust/print.h"
#include "emit/rust/repr.h"

/* In the order of their names. */
typedef enum {
    MODULE_ALIASES,
    MODULE_ATTRIBUTE,
    MODULE_ATTRIBUTE_CALLS,
    MODULE_CALLBACK,
    MODULE_CONSTANTS,
    MODULE_ENUMS,
    MODULE_FUNCTIONS,
    MODULE_LAYOUT,
    MODULE_NAMES,
    MODULE_RECORDS,
    MODULE_TABLE,
    MODULE_TYPEDEFS,
    MODULE_COUNT,
} Module;

typedef struct {
    Arena *arena;
    const Model *model;
    Names names;
    Lowering lowering;
    const Repr *reprs;
    const char *modules[MODULE_COUNT]; /* their names */
} Crate;

/* Prints the generated part of one module; nothing if the crate has no need of that module. */
typedef void PrintModule(const Crate *crate, Printer *printer);

PrintModule rust_aliases, rust_attribute_calls, rust_attributes, rust_callbacks, rust_constants,
    rust_enum_names, rust_enums, rust_functions, rust_layouts, rust_records, rust_tables,
    rust_typedefs;

typedef enum {
    IN_DECLARATIONS = 0,
    IN_CODE = 1,
    /* A function's parameter: only the caller makes its value, so an enum can be the closed one. */
    AS_ARGUMENT = 2,
} Usage;

const Syntax *rust_type(const Crate *crate, const Type *type, Usage usage);

/* NULL for void. */
const Syntax *rust_result(const Crate *crate, const Type *type, Usage usage);

/* `size` bytes that need not be initialized. */
const Syntax *rust_bytes(const Crate *crate, uint64_t size, uint64_t align);

/* "u32", "i8". */
const char *rust_primitive(Arena *arena, uint64_t size, bool is_signed);

/* The integer that an open enum holds. */
const char *rust_enum_integer(const Crate *crate, const Enum *enumeration);

const char *rust_integer_literal(Arena *arena, int64_t value, bool is_signed);

/* A type of core::`module`: by its short name, or by its path if the headers use that name. */
const char *rust_core_type(const Crate *crate, const char *module, const char *name);

/* The `use` lines that bring those short names into the root. */
void rust_core_imports(const Crate *crate, Buffer *out);

/* Why Rust cannot make a call with this signature, or NULL if it can. */
const char *rust_call_obstacle(const Crate *crate, const Type *function_type);
const char *rust_function_obstacle(const Crate *crate, const Function *function);

/* Why Rust cannot hold this constant, or NULL if it can. */
const char *rust_constant_obstacle(const Crate *crate, const Constant *constant);

/* Names each declaration that is left out, or that differs from C's. */
void rust_warn_of_gaps(const Crate *crate);

/* The name of the table with an API's functions: "Driver". */
const char *rust_table_name(const Crate *crate, const char *api);

/* A blank line, then the item's docs and its mark if it is deprecated. */
void rust_start_item(Printer *printer, const char *doc, bool deprecated);
