/* What each piece of text in a model may look like. Outputs paste these into source code. */
#pragma once

#include <stdbool.h>

/* An identifier that is not one of C's keywords. */
bool is_name(const char *text);
/* Identifiers joined by dots. */
bool is_member_path(const char *text);

/* Built-in words such as "unsigned long", or one typedef's name. */
bool is_scalar_spelling(const char *text);
/* As above, or with arguments: "_Atomic(int *)". */
bool is_bytes_spelling(const char *text);

bool is_version(const char *text);
bool is_triple(const char *text);
bool is_api_name(const char *text);
/* What may stand between < and > in an #include: "sys/time.h". */
bool is_system_header_name(const char *text);
bool is_header_name(const char *text);
bool is_define(const char *text);
