#include "guard.h"

#include "notes.h"

#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

enum { GUARD_SIZE = 1 << 20, RETIRED_KEPT = 1024 };

/* The addresses of a buffer whose call is over. They stay reserved until the slot is used again. */
typedef struct {
    _Atomic bool is_busy;
    unsigned char *start;
    size_t size;
    char name[NAME_SIZE];
} Retired;

static _Thread_local Guarded *in_use __attribute__((tls_model("initial-exec")));
static Retired retired[RETIRED_KEPT];
static _Atomic size_t retirements;
static struct sigaction earlier_handler;
static size_t page_size;

static size_t whole_pages(size_t size) {
    return (size + page_size - 1) / page_size * page_size;
}

/* The guard's last page is never opened, so that a runaway access ends there. */
static bool forgive_overrun(const Guarded *buffer, const unsigned char *address) {
    unsigned char *end = buffer->bytes + buffer->size;
    if (address < end || address >= end + GUARD_SIZE) {
        return false;
    }
    note(buffer->name, MISMATCHED, "the driver went past the end of its extent");
    size_t offset = (size_t)(address - end) / page_size * page_size;
    if (offset + page_size == GUARD_SIZE ||
        mprotect(end + offset, page_size, PROT_READ | PROT_WRITE) != 0) {
        return false;
    }
    struct iovec to = {end + offset, page_size};
    struct iovec from = {(void *)(buffer->original + buffer->size + offset), page_size};
    process_vm_readv(getpid(), &to, 1, &from, 1, 0);
    return true;
}

static void on_fault(int number, siginfo_t *fault, void *context) {
    const unsigned char *address = fault->si_addr;
    for (const Guarded *buffer = in_use; buffer; buffer = buffer->next) {
        if (forgive_overrun(buffer, address)) {
            return;
        }
    }
    for (const Retired *old = retired; old < retired + RETIRED_KEPT; old++) {
        if (address >= old->start && (size_t)(address - old->start) < old->size) {
            note(old->name, MISMATCHED, "it was used after the call, and is not marked retained");
        }
    }
    if (earlier_handler.sa_flags & SA_SIGINFO) { /* a language's runtime may live on faults */
        earlier_handler.sa_sigaction(number, fault, context);
        return;
    }
    sigaction(number, &earlier_handler, NULL);
    raise(number);
}

static void start_guarding(void) {
    page_size = (size_t)sysconf(_SC_PAGESIZE);
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigaction(SIGSEGV, &action, &earlier_handler);
}

bool guarded_open(Guarded *buffer) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_guarding);
    size_t usable = whole_pages(buffer->size);
    unsigned char *start =
        mmap(NULL, usable + GUARD_SIZE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) {
        return false;
    }
    if (mprotect(start, usable, PROT_READ | PROT_WRITE) != 0) {
        munmap(start, usable + GUARD_SIZE);
        return false;
    }
    buffer->bytes = start + usable - buffer->size;
    buffer->next = in_use;
    in_use = buffer;
    return true;
}

void guarded_retire(Guarded *buffer) {
    in_use = buffer->next;
    size_t size = whole_pages(buffer->size) + GUARD_SIZE;
    unsigned char *start = buffer->bytes + buffer->size + GUARD_SIZE - size;
    Retired *slot = &retired[retirements++ % RETIRED_KEPT];
    if (atomic_exchange(&slot->is_busy, true)) {
        munmap(start, size);
        return;
    }
    if (slot->start) {
        munmap(slot->start, slot->size);
    }
    /* Mapping over it gives its memory back and keeps its addresses. */
    slot->start = mmap(start, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
    slot->size = size;
    memcpy(slot->name, buffer->name, NAME_SIZE);
    slot->is_busy = false;
}
