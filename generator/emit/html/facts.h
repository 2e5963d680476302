/* The short facts at the head of a page: an array of [label, text], as places in the pool. */
#pragma once

#include "emit/html/pool.h"
#include "emit/html/relations.h"

void put_decl_facts(Buffer *out, Arena *arena, Pool *pool, const Relations *relations,
                    const Decl *decl);
void put_callback_facts(Buffer *out, Arena *arena, Pool *pool, const Callback *callback);
