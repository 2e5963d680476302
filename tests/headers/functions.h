/* Every shape of function. */
#ifndef FUNCTIONS_H
#define FUNCTIONS_H

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

typedef struct {
    int width, height;
} extent;
typedef float matrix[4][4];
typedef void handler(int code);
typedef handler *handler_pointer;

void takes_nothing(void);
extent by_value(extent size, double scale);
int unnamed_parameters(int, const char *);
void array_parameters(const float triple[3], int any[], const matrix transform);
handler_pointer swap_handler(handler replacement, void (*done)(void *));
int log_to(FILE *file, const char *format, ...);
int log_list(const char *format, va_list arguments);
size_t relabelled(void) __asm__("relabelled_v3");
__attribute__((deprecated("use by_value"))) int old_by_attribute(void);

/** \deprecated */
int old_by_comment(void);

int declared_twice(int first);
int declared_twice(int first); /* NOLINT(readability-redundant-declaration) */

#endif
