/* Writes one view of one release and target in the catalog's words, with no conditions. */
#pragma once

#include "model/model.h"

/* A block for the view and one for each declaration. The first line of each starts with the name
 * of the file that it belongs in. */
void encode_view(Buffer *out, const char *view, const Model *model);
