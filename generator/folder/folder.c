/* Updating an output folder.
 *
 * The folder may hold the user's own files beside ours, and a build tool watches its timestamps.
 * So a manifest in the folder lists what cudesc wrote, and only files that differ are touched.
 * First every new file is written into a staging folder, where a full disk does no harm. Then each
 * is renamed into place, which the system does whole or not at all, and the listed files that this
 * run no longer makes are removed. A lock keeps two runs from mixing their files.
 *
 * For example, `--emit c` after `--emit c,rust` leaves c/ as it is, removes the crate's files, and
 * keeps a rust/notes.txt that the user put there. */
#include "folder/folder.h"

#include "folder/disk.h"
#include "folder/manifest.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define STAGING_NAME ".cudesc-staging"

typedef struct {
    Arena *arena;
    const char *folder;
    const StringList *sources;
    StringList listed;   /* the paths in the manifest now */
    StringList paths;    /* the paths that it will list afterwards */
    StringList obsolete; /* listed paths that this run does not make */
    FileList changed;    /* the files that are missing or differ */
} Update;

static const char *inside(const Update *update, const char *path) {
    return arena_format(update->arena, "%s/%s", update->folder, path);
}

static bool find_work(Update *update, const FileList *files, Error *error) {
    if (!manifest_read(update->arena, update->folder, &update->listed, error)) {
        return false;
    }
    for (size_t i = 0; i < files->count; i++) {
        const TextFile *file = &files->items[i];
        LIST_PUSH(update->arena, &update->paths, file->path);
        if (file_state(inside(update, file->path), file) != FILE_SAME) {
            LIST_PUSH(update->arena, &update->changed, *file);
        }
    }
    for (size_t i = 0; i < update->listed.count; i++) {
        const char *path = update->listed.items[i];
        if (!strings_contain(&update->paths, path)) {
            bool stays = is_source(inside(update, path), update->sources);
            StringList *list = stays ? &update->paths : &update->obsolete;
            LIST_PUSH(update->arena, list, path);
        }
    }
    return true;
}

static bool manifest_is_current(const Update *update) {
    return !update->obsolete.count && update->listed.count == update->paths.count;
}

/* The lock lasts until the returned descriptor is closed or the program ends, even by a kill. */
static int lock_folder(const char *folder, int how) {
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        flock(descriptor, how);
    }
    return descriptor;
}

static void clear_staging(const Update *update) {
    const char *staging = inside(update, STAGING_NAME);
    int descriptor = open(staging, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *listing = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (listing) {
        for (struct dirent *entry; (entry = readdir(listing));) {
            unlinkat(descriptor, entry->d_name, 0);
        }
        closedir(listing);
        rmdir(staging);
    }
}

static bool prepare_place(const Update *update, const char *name, Error *error) {
    const char *path = inside(update, name);
    if (is_folder(path)) {
        return FAIL(error, "cannot write %s: a folder has that name", path);
    }
    if (is_source(path, update->sources)) {
        return FAIL(error, "this run would change its own input, %s; choose another folder with -o",
                    path);
    }
    if (is_file(path) && !strings_contain(&update->listed, name) && !strstr(name, "cudesc")) {
        return FAIL(error,
                    "cudesc did not write %s, and will not replace it; remove it, or choose "
                    "another folder with -o",
                    path);
    }
    if (!make_parents(update->arena, path, error)) {
        return false;
    }
    const char *parent = arena_copy_n(update->arena, path, (size_t)(base_name(path) - path));
    return access(parent, W_OK) == 0 || FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static const char *staged_path(const Update *update, size_t number) {
    return arena_format(update->arena, "%s/" STAGING_NAME "/%zu", update->folder, number);
}

static bool stage(const Update *update, const FileList *steps, Error *error) {
    for (size_t i = 0; i < steps->count; i++) {
        const TextFile *file = &steps->items[i];
        const char *staged = staged_path(update, i);
        if (!prepare_place(update, file->path, error) ||
            (i == 0 && !make_parents(update->arena, staged, error)) ||
            !file_write(staged, inside(update, file->path), file, error)) {
            return false;
        }
    }
    return true;
}

static bool remove_obsolete(const Update *update, Error *error) {
    for (size_t i = 0; i < update->obsolete.count; i++) {
        char *path = arena_copy(update->arena, inside(update, update->obsolete.items[i]));
        if (is_file(path) && unlink(path) != 0) {
            return FAIL(error, "cannot remove %s: %s", path, strerror(errno));
        }
        /* Then each folder above it that is left empty. */
        for (char *slash; (slash = strrchr(path, '/')) > path + strlen(update->folder);) {
            *slash = '\0';
            rmdir(path);
        }
    }
    return true;
}

/* The manifest is written twice. The first lists both the old files and the new, so that if this
 * run is killed halfway, the next one still knows which files are cudesc's. */
static bool carry_out(const Update *update, Error *error) {
    Arena *arena = update->arena;
    FileList steps = {0};
    if (!manifest_is_current(update)) {
        StringList both = update->obsolete;
        for (size_t i = 0; i < update->paths.count; i++) {
            LIST_PUSH(arena, &both, update->paths.items[i]);
        }
        LIST_PUSH(arena, &steps, manifest_text(arena, &both));
    }
    for (size_t i = 0; i < update->changed.count; i++) {
        LIST_PUSH(arena, &steps, update->changed.items[i]);
    }
    size_t removal_step = steps.count;
    if (update->obsolete.count) {
        LIST_PUSH(arena, &steps, manifest_text(arena, &update->paths));
    }
    bool ok = stage(update, &steps, error);
    for (size_t i = 0; ok && i < steps.count; i++) {
        ok = (i != removal_step || remove_obsolete(update, error)) &&
             file_move(staged_path(update, i), inside(update, steps.items[i].path), error);
    }
    return ok;
}

bool folder_update(Arena *arena, const char *folder, const FileList *files,
                   const StringList *sources, Error *error) {
    Update update = {.arena = arena, .folder = folder, .sources = sources};
    if (!make_parents(arena, inside(&update, MANIFEST_NAME), error)) {
        return false;
    }
    int lock = lock_folder(folder, LOCK_EX);
    if (lock < 0) {
        return FAIL(error, "cannot open the folder %s: %s", folder, strerror(errno));
    }
    clear_staging(&update);
    bool ok = find_work(&update, files, error) && carry_out(&update, error);
    clear_staging(&update);
    close(lock);
    return ok;
}

bool folder_compare(Arena *arena, const char *folder, const FileList *files,
                    const StringList *sources, StringList *faults, Error *error) {
    Update update = {.arena = arena, .folder = folder, .sources = sources};
    int lock = lock_folder(folder, LOCK_SH);
    bool ok = find_work(&update, files, error);
    for (size_t i = 0; i < update.changed.count; i++) {
        const char *path = update.changed.items[i].path;
        const char *fault = is_file(inside(&update, path)) ? "differs" : "is missing";
        LIST_PUSH(arena, faults, arena_format(arena, "%s %s", path, fault));
    }
    for (size_t i = 0; i < update.obsolete.count; i++) {
        LIST_PUSH(arena, faults,
                  arena_format(arena, "%s is no longer made", update.obsolete.items[i]));
    }
    if (!faults->count && !manifest_is_current(&update)) {
        LIST_PUSH(arena, faults, MANIFEST_NAME " does not list every file");
    }
    if (lock >= 0) {
        close(lock);
    }
    return ok;
}
