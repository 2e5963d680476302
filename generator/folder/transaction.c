#include "folder/transaction.h"

#include "folder/disk.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

bool transaction_make_parents(Transaction *transaction, const char *path, Error *error) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *parent = arena_copy_n(transaction->arena, path, (size_t)(slash - path));
        int cause = mkdir(parent, 0777) == 0 ? 0 : errno;
        if (!cause) {
            LIST_PUSH(transaction->arena, &transaction->made_folders, parent);
        } else if (!is_folder(parent)) {
            return FAIL(error, "cannot make the folder %s: %s", parent,
                        cause == EEXIST ? "a file has that name" : strerror(cause));
        }
    }
    return true;
}

/* The file system of the folder that holds `path`. A rename cannot leave it. */
static dev_t file_system_of(Arena *arena, const char *path) {
    struct stat status = {0};
    stat(arena_format(arena, "%.*s.", (int)(base_name(path) - path), path), &status);
    return status.st_dev;
}

static const char *temporary_stem(const Transaction *transaction, const char *path,
                                  const char *staging) {
    Arena *arena = transaction->arena;
    return staging && file_system_of(arena, staging) == file_system_of(arena, path)
               ? arena_format(arena, "%s/%zu", staging, transaction->steps.count)
               : arena_format(arena, "%s.cudesc-%ld", path, (long)getpid());
}

bool transaction_add(Transaction *transaction, const char *path, const TextFile *content,
                     const char *staging, Error *error) {
    Arena *arena = transaction->arena;
    if (!transaction_make_parents(transaction, path, error)) {
        return false;
    }
    const char *stem = temporary_stem(transaction, path, staging);
    Step step = {.path = path,
                 .staged = content ? arena_format(arena, "%s.new", stem) : NULL,
                 .backup = arena_format(arena, "%s.old", stem)};
    LIST_PUSH(arena, &transaction->steps, step);
    return transaction_make_parents(transaction, stem, error) &&
           (!content || file_write(step.staged, path, content, error));
}

/* A hard link keeps the old file without its name ever being absent. Some file systems have none.
 */
static bool take_step(Step *step) {
    step->existed = (step->staged && link(step->path, step->backup) == 0) ||
                    rename(step->path, step->backup) == 0;
    if (!step->existed && errno != ENOENT) {
        return false;
    }
    return !step->staged || rename(step->staged, step->path) == 0;
}

static void undo_step(const Step *step, bool was_taken) {
    if (step->existed) {
        rename(step->backup, step->path);
    } else if (was_taken) {
        unlink(step->path);
    }
}

bool transaction_commit(Transaction *transaction, Error *error) {
    Step *steps = transaction->steps.items;
    for (size_t i = 0; i < transaction->steps.count; i++) {
        if (!take_step(&steps[i])) {
            error_set(error, "cannot %s %s: %s", steps[i].staged ? "write" : "remove",
                      steps[i].path, strerror(errno));
            for (size_t j = i + 1; j-- > 0;) {
                undo_step(&steps[j], j < i);
            }
            return false;
        }
    }
    return true;
}

void transaction_end(Transaction *transaction) {
    for (size_t i = 0; i < transaction->steps.count; i++) {
        const Step *step = &transaction->steps.items[i];
        if (step->staged) {
            unlink(step->staged);
        }
        unlink(step->backup);
    }
    for (size_t i = transaction->made_folders.count; i-- > 0;) {
        rmdir(transaction->made_folders.items[i]);
    }
}
