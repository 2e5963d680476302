#include "inject/thread.h"

#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

static _Thread_local Thread *this_thread;
static pthread_key_t exit_key;

static void release_thread(void *thread) {
    outbox_close(&((Thread *)thread)->outbox);
    this_thread = NULL;
    munmap(thread, sizeof(Thread));
}

static void become_childs_thread(void) {
    if (this_thread) {
        this_thread->reader.tid = gettid();
        this_thread->outbox = (Outbox){0}; /* its slot is in the parent's ring */
    }
}

void threads_start(void) {
    pthread_key_create(&exit_key, release_thread);
    pthread_atfork(NULL, NULL, become_childs_thread);
}

/* It is mapped, so that the part of its message that is never used costs no memory. */
static Thread *new_thread(void) {
    int programs_errno = errno;
    Thread *thread =
        mmap(NULL, sizeof *thread, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (thread != MAP_FAILED) {
        thread->reader = reader_of_this_thread();
        thread->errno_address = &errno;
        pthread_setspecific(exit_key, thread);
        this_thread = thread;
    }
    errno = programs_errno;
    return this_thread;
}

Thread *thread_enter(void) {
    Thread *thread = this_thread ? this_thread : new_thread();
    if (!thread || thread->is_busy) {
        return NULL;
    }
    thread->is_busy = true;
    thread->programs_errno = *thread->errno_address;
    return thread;
}
