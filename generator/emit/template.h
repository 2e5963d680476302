/* Templates are valid source with markers. A marker is @NAME@, in capitals: alone in a block
 * comment, which goes with it, or bare inside a string or a longer comment. */
#pragma once

#include "emit/emit.h"

typedef struct {
    const char *name; /* without the @ signs */
    const char *text;
} Marker;

/* Appends templates/`name`. A marker that is unknown, or is given and not used, is an error. */
bool template_fill(Buffer *out, const char *name, const Marker *markers, size_t marker_count,
                   Error *error);

/* Adds each file under templates/`folder`/ that the output does not have yet, unchanged and under
 * the same path. Fill those with markers first. */
void template_copy_folder(Output *output, const char *folder);

/* Adds the files of the program in tools/`tool`/, under `tool`/. */
void tool_copy_sources(Output *output, const char *tool);
