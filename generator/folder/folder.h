/* Brings an output folder up to date. No file in it is ever half written, an unchanged one keeps
 * its timestamp, and only what the manifest lists is removed. The run's `sources` are left alone.
 */
#pragma once

#include "folder/depfile.h"

/* `files` are sorted by path. A failure leaves the folder and the depfile as they were. */
bool folder_update(Arena *arena, const char *folder, const FileList *files,
                   const StringList *sources, const Depfile *depfile, Error *error);

/* Writes nothing. Adds a line to `faults` for each change that folder_update would make. */
bool folder_compare(Arena *arena, const char *folder, const FileList *files,
                    const StringList *sources, StringList *faults, Error *error);
