/* Adds to a model what its headers do not say. Each call leaves the model finished. */
#pragma once

#include "base/file.h"
#include "model/model.h"

/* The rules and the embedded data, for a freshly parsed model. Facts about declarations that
 * these headers lack are passed over. */
bool annotate_builtin(Model *model, Error *error);

/* A user's file, which adds and overrides. A name that the model lacks is an error. */
bool annotate_from_file(Model *model, const TextFile *file, Error *error);

/* The same for one of several releases: lists "path:line: name" for each that it passes over. */
bool annotate_what_fits(Model *model, const TextFile *file, StringList *unused, Error *error);

/* annotate_builtin, which also lists "path:line: name" for each name that it passed over. */
bool annotate_and_list_unused(Model *model, StringList *unused, Error *error);
