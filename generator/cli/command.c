#include "cli/command.h"

#include "base/text.h"

#include <getopt.h>

Status option_error(int code, char **argv, Error *error) {
    const char letter[] = {'-', (char)optopt, '\0'};
    const char *option = optopt > 0 && optopt < 128 && !starts_with(argv[optind - 1], "--")
                             ? letter
                             : argv[optind - 1];
    error_set(error, "%s '%s'; see `cudesc %s --help`",
              code == ':' ? "a value must follow" : "unknown option", option, argv[0]);
    return STATUS_BAD_INPUT;
}
