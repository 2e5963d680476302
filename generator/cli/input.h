/* The options that say what to describe, and the way from them to a catalog. */
#pragma once

#include "catalog/catalog.h"

#include <getopt.h>

typedef struct {
    const char *toolkit, *from;
    const char *target; /* one triple, several with commas between, or "all" */
    StringList releases, apis, headers, include_dirs, defines, only, annotations;
    const char *sought; /* a name that the command will look up, which may be an added form */
    bool no_docs, all_symbols;
    bool whole_libraries; /* each API brings the others of its library that there are */
    bool whole_families;  /* each function in `only` brings its other forms */
} InputOptions;

enum {
    OPTION_TOOLKIT = 256,
    OPTION_API,
    OPTION_HEADER,
    OPTION_TARGET,
    OPTION_RELEASE,
    OPTION_ONLY,
    OPTION_ANNOTATIONS,
    OPTION_FROM,
    OPTION_NO_DOCS,
    OPTION_ALL_SYMBOLS,
    FIRST_COMMAND_OPTION,
};

/* For a command's getopt_long tables. The leading colon leaves messages to option_error. */
#define INPUT_SHORT_OPTIONS ":I:D:"
/* clang-format off */
#define INPUT_LONG_OPTIONS                                          \
    {"toolkit", required_argument, NULL, OPTION_TOOLKIT},           \
    {"api", required_argument, NULL, OPTION_API},                   \
    {"header", required_argument, NULL, OPTION_HEADER},             \
    {"target", required_argument, NULL, OPTION_TARGET},             \
    {"release", required_argument, NULL, OPTION_RELEASE},           \
    {"only", required_argument, NULL, OPTION_ONLY},                 \
    {"annotations", required_argument, NULL, OPTION_ANNOTATIONS},   \
    {"from", required_argument, NULL, OPTION_FROM},                 \
    {"all-symbols", no_argument, NULL, OPTION_ALL_SYMBOLS},         \
    {"no-docs", no_argument, NULL, OPTION_NO_DOCS}
/* clang-format on */

/* Takes one result of getopt_long; false if it is not an input option. */
bool input_option(Arena *arena, InputOptions *options, int code, const char *argument);

/* The names for which an added form is brought in without --all-symbols. */
StringList input_exact_names(Arena *arena, const InputOptions *options);

/* Parses or loads, annotates and selects. Adds each file that it read to `sources`, if given. */
const Catalog *input_load_catalog(Arena *arena, const InputOptions *options, StringList *sources,
                                  Error *error);

/* The same, where the options must come to one release on one target. */
Model *input_load(Arena *arena, const InputOptions *options, StringList *sources, Error *error);
