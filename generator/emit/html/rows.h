/* The rows of a page's table: enumerators, fields or parameters. */
#pragma once

#include "emit/html/pool.h"
#include "model/model.h"

/* Prints an array of the rows' places in the pool; an empty one for a kind that has none.
 * A record that holds the arguments of `caller` takes the docs of its parameters. */
void put_rows(Buffer *out, Arena *arena, Pool *pool, const Decl *decl, const Function *caller);
