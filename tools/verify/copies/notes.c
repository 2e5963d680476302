#include "notes.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static Ledger *_Atomic ledger;

bool ledger_open(void) {
    const char *path = getenv(LEDGER_VARIABLE);
    int file = !ledger && path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    if (file >= 0) {
        void *memory = mmap(NULL, sizeof(Ledger), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        ledger = memory == MAP_FAILED ? NULL : memory;
        close(file);
    }
    return ledger;
}

/* FNV-1a, and never zero. */
static uint64_t hash_of(const char *name) {
    uint64_t hash = 0xcbf29ce484222325;
    for (; *name; name++) {
        hash = (hash ^ (unsigned char)*name) * 0x100000001b3;
    }
    return hash | UINT64_C(1) << 63;
}

static Row *row_named(const char *name) {
    uint64_t hash = hash_of(name);
    for (size_t step = 0; step < LEDGER_ROWS; step++) {
        Row *row = &ledger->rows[(hash + step) % LEDGER_ROWS];
        uint64_t found = 0;
        if (atomic_compare_exchange_strong(&row->hash, &found, hash)) {
            memccpy(row->name, name, '\0', NAME_SIZE - 1);
            return row;
        }
        if (found == hash) {
            return row;
        }
    }
    ledger->overflowed = true;
    return NULL;
}

void note(const char *name, Event event, const char *text) {
    Row *row = row_named(name);
    if (row && row->counts[event]++ == 0) {
        memccpy(row->notes[event], text, '\0', NOTE_SIZE - 1);
    }
}
