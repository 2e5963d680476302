/* The options that say what to describe, and the way from them to a model. */
#pragma once

#include "model/model.h"

#include <getopt.h>

typedef struct {
    const char *toolkit, *target, *from;
    StringList apis, headers, include_dirs, defines, only, annotations;
    const char *sought; /* a name that the command will look up, which may be an added form */
    bool no_docs, all_symbols;
} InputOptions;

enum {
    OPTION_TOOLKIT = 256,
    OPTION_API,
    OPTION_HEADER,
    OPTION_TARGET,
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
Model *input_load(Arena *arena, const InputOptions *options, StringList *sources, Error *error);
