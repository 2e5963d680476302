/* The command line. */
#pragma once

#include "common/protocol.h"
#include "launcher/text.h"

#include <stdlib.h>

typedef struct {
    Settings settings;
    char libraries[1024]; /* as LIBRARIES_VARIABLE holds them */
    bool json, chrome, demangles;
    const char *output; /* NULL: stderr */
    char **command;
} Options;

enum { EXIT_USAGE = 2 };

#define REFUSE(...) (say(__VA_ARGS__), exit(EXIT_USAGE))

/* Ends the program after --help or --version, or with EXIT_USAGE after saying what is wrong. */
void options_parse(Options *options, int argc, char **argv);
