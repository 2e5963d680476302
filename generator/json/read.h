/* Reads a model back from cudesc.json, trusting nothing in it. */
#pragma once

#include "base/file.h"
#include "model/model.h"

/* From schema 1: a finished model that keeps every promise in model.h, or NULL. */
Model *load_model(Arena *arena, const TextFile *file, Error *error);
