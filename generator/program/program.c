/* Finds the files under a path, and tells sources from binaries. */
#include "program/program.h"

#include <ar.h>
#include <elf.h>
#include <errno.h>
#include <fts.h>
#include <stdio.h>
#include <strings.h>

static bool is_source_name(const char *name) {
    static const char *const endings[] = {".c",   ".cc",  ".cpp", ".cxx", ".c++", ".cu",
                                          ".h",   ".hh",  ".hpp", ".hxx", ".h++", ".cuh",
                                          ".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx"};
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < COUNT_OF(endings); i++) {
        if (strcasecmp(dot, endings[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_binary(const char *path) {
    char start[SARMAG + 1] = "";
    FILE *stream = is_file(path) ? fopen(path, "rb") : NULL;
    if (stream) {
        (void)!fread(start, 1, SARMAG, stream);
        fclose(stream);
    }
    return starts_with(start, ELFMAG) || starts_with(start, ARMAG);
}

/* The compiler passes over a stray zero byte too, but UTF-16 and other formats start with them. */
static bool looks_like_text(const TextFile *file) {
    enum { BYTES_EXAMINED = 64 };
    return !memchr(file->text, '\0', file->length < BYTES_EXAMINED ? file->length : BYTES_EXAMINED);
}

static bool add_source(Program *program, const char *path, Error *error) {
    Arena scratch = {0};
    TextFile file;
    bool ok = file_read(&scratch, path, &file, error) &&
              (looks_like_text(&file) ||
               FAIL(error, "--used-by: %s is neither an ELF file nor source text in UTF-8", path));
    if (ok) {
        file.path = arena_copy(program->arena, path);
        program_add_source(program, &file);
    }
    arena_free(&scratch);
    return ok;
}

static int compare_file_names(const FTSENT **left, const FTSENT **right) {
    return strcmp((*left)->fts_name, (*right)->fts_name);
}

static bool visit(Program *program, FTS *walk, FTSENT *file, Error *error) {
    if (file->fts_level > 0 && file->fts_name[0] == '.') { /* .git, .venv */
        fts_set(walk, file, FTS_SKIP);
        return true;
    }
    if (file->fts_info == FTS_DNR || file->fts_info == FTS_ERR) {
        return FAIL(error, "cannot read %s: %s", file->fts_path, strerror(file->fts_errno));
    }
    return file->fts_info != FTS_F || !is_source_name(file->fts_name) ||
           add_source(program, file->fts_path, error);
}

static bool add_tree(Program *program, const char *folder, Error *error) {
    char *roots[] = {arena_copy(program->arena, folder), NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL, compare_file_names);
    if (!walk) {
        return FAIL(error, "cannot read %s: %s", folder, strerror(errno));
    }
    size_t count_before = program->source_count;
    bool ok = true;
    for (FTSENT *file; ok && (file = fts_read(walk));) {
        ok = visit(program, walk, file, error);
    }
    fts_close(walk);
    return ok &&
           (program->source_count > count_before ||
            FAIL(error, "--used-by: %s holds no C, C++ or CUDA source; name an ELF file itself",
                 folder));
}

bool program_add(Program *program, const char *path, Error *error) {
    if (is_folder(path)) {
        return add_tree(program, path, error);
    }
    return (is_binary(path) ? program_add_binary : add_source)(program, path, error);
}
