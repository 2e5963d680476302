/* The command line. */
#pragma once

#include "common/protocol.h"

typedef struct {
    Settings settings;
    bool json, chrome;
    const char *output; /* NULL: stderr */
    char **command;
} Options;

enum { EXIT_USAGE = 2 };

/* Ends the program after --help or --version, or with EXIT_USAGE after saying what is wrong. */
void options_parse(Options *options, int argc, char **argv);
