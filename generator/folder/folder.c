#include "folder/folder.h"

#include "folder/disk.h"
#include "folder/manifest.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

/* All that can fail for want of space happens in here, before the first file is replaced. */
#define STAGING_NAME ".cudesc-staging"

typedef struct {
    Arena *arena;
    const char *folder;
    const StringList *sources;
    StringList listed;   /* in the manifest now */
    StringList paths;    /* in the manifest afterwards */
    StringList obsolete; /* listed, and no longer made */
    FileList changed;
} Plan;

static const char *inside(const Plan *plan, const char *path) {
    return arena_format(plan->arena, "%s/%s", plan->folder, path);
}

static bool make_plan(Plan *plan, const FileList *files, Error *error) {
    if (!manifest_read(plan->arena, plan->folder, &plan->listed, error)) {
        return false;
    }
    for (size_t i = 0; i < files->count; i++) {
        const TextFile *file = &files->items[i];
        LIST_PUSH(plan->arena, &plan->paths, file->path);
        if (file_state(inside(plan, file->path), file) != FILE_SAME) {
            LIST_PUSH(plan->arena, &plan->changed, *file);
        }
    }
    for (size_t i = 0; i < plan->listed.count; i++) {
        const char *path = plan->listed.items[i];
        if (!strings_contain(&plan->paths, path)) {
            bool stays = is_source(inside(plan, path), plan->sources);
            StringList *list = stays ? &plan->paths : &plan->obsolete;
            LIST_PUSH(plan->arena, list, path);
        }
    }
    return true;
}

static bool manifest_is_current(const Plan *plan) {
    return !plan->obsolete.count && plan->listed.count == plan->paths.count;
}

/* Held until the descriptor is closed, or the program ends in any way. */
static int lock_folder(const char *folder, int how) {
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        flock(descriptor, how);
    }
    return descriptor;
}

static void clear_staging(const Plan *plan) {
    const char *staging = inside(plan, STAGING_NAME);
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

static bool prepare_place(const Plan *plan, const char *name, Error *error) {
    const char *path = inside(plan, name);
    if (is_folder(path)) {
        return FAIL(error, "cannot write %s: a folder has that name", path);
    }
    if (is_source(path, plan->sources)) {
        return FAIL(error, "this run would change its own input, %s; choose another folder with -o",
                    path);
    }
    if (is_file(path) && !strings_contain(&plan->listed, name) && !strstr(name, "cudesc")) {
        return FAIL(error,
                    "cudesc did not write %s, and will not replace it; remove it, or choose "
                    "another folder with -o",
                    path);
    }
    if (!make_parents(plan->arena, path, error)) {
        return false;
    }
    const char *parent = arena_copy_n(plan->arena, path, (size_t)(base_name(path) - path));
    return access(parent, W_OK) == 0 || FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static const char *staged_path(const Plan *plan, size_t number) {
    return arena_format(plan->arena, "%s/" STAGING_NAME "/%zu", plan->folder, number);
}

static bool stage(const Plan *plan, const FileList *steps, Error *error) {
    for (size_t i = 0; i < steps->count; i++) {
        const TextFile *file = &steps->items[i];
        const char *staged = staged_path(plan, i);
        if (!prepare_place(plan, file->path, error) ||
            (i == 0 && !make_parents(plan->arena, staged, error)) ||
            !file_write(staged, inside(plan, file->path), file, error)) {
            return false;
        }
    }
    return true;
}

static bool remove_obsolete(const Plan *plan, Error *error) {
    for (size_t i = 0; i < plan->obsolete.count; i++) {
        char *path = arena_copy(plan->arena, inside(plan, plan->obsolete.items[i]));
        if (is_file(path) && unlink(path) != 0) {
            return FAIL(error, "cannot remove %s: %s", path, strerror(errno));
        }
        /* Then each folder above it that is left empty. */
        for (char *slash; (slash = strrchr(path, '/')) > path + strlen(plan->folder);) {
            *slash = '\0';
            rmdir(path);
        }
    }
    return true;
}

/* The manifest first lists the old files and the new, so that after a kill at any step the next
 * run knows them all. */
static bool carry_out(const Plan *plan, Error *error) {
    Arena *arena = plan->arena;
    FileList steps = {0};
    if (!manifest_is_current(plan)) {
        StringList both = plan->obsolete;
        for (size_t i = 0; i < plan->paths.count; i++) {
            LIST_PUSH(arena, &both, plan->paths.items[i]);
        }
        LIST_PUSH(arena, &steps, manifest_text(arena, &both));
    }
    for (size_t i = 0; i < plan->changed.count; i++) {
        LIST_PUSH(arena, &steps, plan->changed.items[i]);
    }
    size_t removal_step = steps.count;
    if (plan->obsolete.count) {
        LIST_PUSH(arena, &steps, manifest_text(arena, &plan->paths));
    }
    bool ok = stage(plan, &steps, error);
    for (size_t i = 0; ok && i < steps.count; i++) {
        ok = (i != removal_step || remove_obsolete(plan, error)) &&
             file_move(staged_path(plan, i), inside(plan, steps.items[i].path), error);
    }
    return ok;
}

bool folder_update(Arena *arena, const char *folder, const FileList *files,
                   const StringList *sources, Error *error) {
    Plan plan = {.arena = arena, .folder = folder, .sources = sources};
    if (!make_parents(arena, inside(&plan, MANIFEST_NAME), error)) {
        return false;
    }
    int lock = lock_folder(folder, LOCK_EX);
    if (lock < 0) {
        return FAIL(error, "cannot open the folder %s: %s", folder, strerror(errno));
    }
    clear_staging(&plan);
    bool ok = make_plan(&plan, files, error) && carry_out(&plan, error);
    clear_staging(&plan);
    close(lock);
    return ok;
}

bool folder_compare(Arena *arena, const char *folder, const FileList *files,
                    const StringList *sources, StringList *faults, Error *error) {
    Plan plan = {.arena = arena, .folder = folder, .sources = sources};
    int lock = lock_folder(folder, LOCK_SH);
    bool ok = make_plan(&plan, files, error);
    for (size_t i = 0; i < plan.changed.count; i++) {
        const char *path = plan.changed.items[i].path;
        const char *fault = is_file(inside(&plan, path)) ? "differs" : "is missing";
        LIST_PUSH(arena, faults, arena_format(arena, "%s %s", path, fault));
    }
    for (size_t i = 0; i < plan.obsolete.count; i++) {
        LIST_PUSH(arena, faults,
                  arena_format(arena, "%s is no longer made", plan.obsolete.items[i]));
    }
    if (!faults->count && !manifest_is_current(&plan)) {
        LIST_PUSH(arena, faults, MANIFEST_NAME " does not list every file");
    }
    if (lock >= 0) {
        close(lock);
    }
    return ok;
}
