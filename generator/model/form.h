/* What the suffixes of a CUDA symbol say. This is the only code that reads them.
 *
 * When a call changes, NVIDIA exports the new form beside the old one and appends _v2, _v3... Each
 * form may also have a twin that uses the per-thread default stream, which appends _ptsz or _ptds.
 * So cuMemcpyHtoD_v2_ptds is the per-thread form of version 2 of the family cuMemcpyHtoD. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *family;    /* "cuMemcpyHtoD" */
    const char *versioned; /* "cuMemcpyHtoD_v2": the symbol without its stream suffix */
    unsigned version;      /* 2; zero where the symbol has no _vN */
    bool per_thread;
} Form;

Form form_of(Arena *arena, const char *symbol);

/* Whether a name ends in _v<digits>. Types are versioned in that way too. */
bool has_version_suffix(const char *name);

/* CUPTI names a runtime callback for its symbol and the release that brought it, as in
 * cudaMemcpy_ptds_v7000. This gives the symbol; a short suffix such as _v2 is part of that. */
const char *without_release_suffix(Arena *arena, const char *callback_name);
