#include "base/diagnostics.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void error_set(Error *error, const char *format, ...) {
    /* Formatted aside, so that the old message may be one of the arguments. */
    Error formatted;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(formatted.message, sizeof formatted.message, format, arguments);
    va_end(arguments);
    *error = formatted;
}

void warning(const char *format, ...) {
    Error formatted;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(formatted.message, sizeof formatted.message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "cudesc: warning: %s\n", formatted.message);
}

void *allocated(void *memory) {
    if (!memory) {
        fputs("cudesc: error: out of memory\n", stderr);
        _Exit(2);
    }
    return memory;
}
