#include "folder/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { CHUNK_SIZE = 64 * 1024 };

static bool stream_equals(FILE *stream, const TextFile *wanted) {
    char chunk[CHUNK_SIZE];
    for (size_t done = 0; done < wanted->length;) {
        size_t length = fread(chunk, 1, sizeof chunk, stream);
        if (!length || length > wanted->length - done ||
            memcmp(chunk, wanted->text + done, length) != 0) {
            return false;
        }
        done += length;
    }
    return true;
}

FileState file_state(const char *path, const TextFile *wanted) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return FILE_MISSING;
    }
    bool may_be_same = S_ISREG(status.st_mode) && (size_t)status.st_size == wanted->length;
    FILE *stream = may_be_same ? fopen(path, "rb") : NULL;
    if (!stream) {
        return FILE_DIFFERS;
    }
    bool same = stream_equals(stream, wanted);
    fclose(stream);
    return same ? FILE_SAME : FILE_DIFFERS;
}

bool file_write(const char *path, const char *shown, const TextFile *content, Error *error) {
    FILE *stream = fopen(path, "wb");
    bool ok = stream && fwrite(content->text, 1, content->length, stream) == content->length;
    ok &= stream && fclose(stream) == 0;
    return ok || FAIL(error, "cannot write %s: %s", shown, strerror(errno));
}

bool is_source(const char *path, const StringList *sources) {
    struct stat file;
    struct stat source;
    bool exists = stat(path, &file) == 0;
    for (size_t i = 0; exists && i < sources->count; i++) {
        if (stat(sources->items[i], &source) == 0 && source.st_dev == file.st_dev &&
            source.st_ino == file.st_ino) {
            return true;
        }
    }
    return false;
}
