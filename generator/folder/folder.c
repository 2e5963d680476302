/* Updating an output folder.
 *
 * The folder may hold the user's own files beside ours, and a build tool watches its timestamps.
 * So a manifest in the folder lists what cudesc wrote, and only files that differ are touched.
 * They are replaced in one transaction, which also removes the listed files that this run no
 * longer makes. A lock keeps two runs from mixing their files.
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
    Transaction *transaction;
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

/* Removes what a killed run left behind. */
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

static bool may_write(const Update *update, const char *name, Error *error) {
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
    return true;
}

static bool add_file(const Update *update, const TextFile *file, Error *error) {
    return may_write(update, file->path, error) &&
           transaction_add(update->transaction, inside(update, file->path), file,
                           inside(update, STAGING_NAME), error);
}

static bool add_manifest(const Update *update, const StringList *paths, Error *error) {
    TextFile manifest = manifest_text(update->arena, paths);
    return add_file(update, &manifest, error);
}

/* The manifest is written twice. The first lists both the old files and the new, so that if this
 * run is killed halfway, the next one still knows which files are cudesc's. */
static bool add_steps(const Update *update, Error *error) {
    StringList both = update->obsolete;
    for (size_t i = 0; i < update->paths.count; i++) {
        LIST_PUSH(update->arena, &both, update->paths.items[i]);
    }
    bool ok = manifest_is_current(update) || add_manifest(update, &both, error);
    for (size_t i = 0; ok && i < update->changed.count; i++) {
        ok = add_file(update, &update->changed.items[i], error);
    }
    for (size_t i = 0; ok && i < update->obsolete.count; i++) {
        const char *path = inside(update, update->obsolete.items[i]);
        ok = !is_file(path) ||
             transaction_add(update->transaction, path, NULL, inside(update, STAGING_NAME), error);
    }
    return ok && (!update->obsolete.count || add_manifest(update, &update->paths, error));
}

static void remove_emptied_folders(const Update *update) {
    for (size_t i = 0; i < update->obsolete.count; i++) {
        char *path = arena_copy(update->arena, inside(update, update->obsolete.items[i]));
        for (char *slash; (slash = strrchr(path, '/')) > path + strlen(update->folder);) {
            *slash = '\0';
            rmdir(path);
        }
    }
}

static bool carry_out(Update *update, const FileList *files, const Depfile *depfile, Error *error) {
    clear_staging(update);
    return find_work(update, files, error) && add_steps(update, error) &&
           (!depfile->path ||
            depfile_add(update->transaction, depfile, update->folder, update->sources, error)) &&
           transaction_commit(update->transaction, error);
}

bool folder_update(Arena *arena, const char *folder, const FileList *files,
                   const StringList *sources, const Depfile *depfile, Error *error) {
    Transaction transaction = {.arena = arena};
    Update update = {
        .arena = arena, .folder = folder, .sources = sources, .transaction = &transaction};
    bool ok = transaction_make_parents(&transaction, inside(&update, MANIFEST_NAME), error);
    int lock = ok ? lock_folder(folder, LOCK_EX) : -1;
    if (ok && lock < 0) {
        ok = FAIL(error, "cannot open the folder %s: %s", folder, strerror(errno));
    }
    ok = ok && carry_out(&update, files, depfile, error);
    transaction_end(&transaction);
    if (ok) {
        remove_emptied_folders(&update);
    }
    if (lock >= 0) {
        close(lock);
    }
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
