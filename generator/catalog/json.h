/* A catalog as a cudesc.json: schema 1 for one edition, and schema 2 for several. */
#pragma once

#include "base/file.h"
#include "catalog/catalog.h"

/* Adds the file's editions to an empty catalog, trusting nothing in it. */
bool catalog_read_json(Arena *arena, const TextFile *file, Catalog *catalog, Error *error);
