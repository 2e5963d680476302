/* The model's plain text as doc comments that render to the same words. */
#pragma once

#include "base/buffer.h"
#include "base/map.h"

/* Each name that docs link to: to its path, or to "" if the name is the path. */
typedef Map Links;

/* `doc` may be NULL, and so may `links`. */
void put_doc(Buffer *out, const Links *links, const char *doc);

/* A list item: `name`, and its text. */
void put_doc_item(Buffer *out, const Links *links, const char *name, const char *doc);
