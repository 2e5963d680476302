#include "inject/channel.h"

#include "common/description.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    HIGH_DESCRIPTOR = 200, /* out of the way of the numbers that a program expects to get */
    SPINS = 200,
    PREFETCH_DISTANCE = 16 * CACHE_LINE,
};

static struct {
    atomic_bool locked;
    atomic_bool forked; /* and not yet connected again */
    pthread_mutex_t connecting;
    unsigned forks;
    int socket;
    Ring *ring;
    Settings settings;
    struct sockaddr_un address;
    socklen_t address_size;
} channel = {.connecting = PTHREAD_MUTEX_INITIALIZER};

static bool peer_is_trusted(int connection) {
    struct ucred peer;
    socklen_t size = sizeof peer;
    return getsockopt(connection, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           (peer.uid == geteuid() || peer.uid == 0 || geteuid() == 0);
}

static int connect_socket(void) {
    int low = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    int connection = fcntl(low, F_DUPFD_CLOEXEC, HIGH_DESCRIPTOR);
    if (connection < 0) {
        connection = low;
    } else {
        close(low);
    }
    const struct sockaddr *address = (const struct sockaddr *)&channel.address;
    if (TEMP_FAILURE_RETRY(connect(connection, address, channel.address_size)) != 0 ||
        !peer_is_trusted(connection)) {
        close(connection);
        return -1;
    }
    return connection;
}

static Ring *receive_ring(int connection) {
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
    struct iovec data = {&channel.settings, sizeof channel.settings};
    struct msghdr header = {.msg_iov = &data,
                            .msg_iovlen = 1,
                            .msg_control = control,
                            .msg_controllen = sizeof control};
    if (TEMP_FAILURE_RETRY(recvmsg(connection, &header, MSG_CMSG_CLOEXEC)) <= 0 ||
        !CMSG_FIRSTHDR(&header)) {
        return NULL;
    }
    int memory;
    memcpy(&memory, CMSG_DATA(CMSG_FIRSTHDR(&header)), sizeof memory);
    Ring *ring = MAP_FAILED;
    if (channel.settings.protocol == PROTOCOL_VERSION &&
        channel.settings.tables == tables_fingerprint()) {
        ring =
            mmap(NULL, sizeof *ring, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE, memory, 0);
    } else {
        fputs(NOTICE_PREFIX "its library is from another build, so nothing is traced; "
                            "copy the two together\n",
              stderr);
    }
    close(memory);
    return ring == MAP_FAILED ? NULL : ring;
}

/* A cancelled thread must not end inside the tracer, where it would not have without it. */
static void connect_ring(void) {
    int cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    channel.socket = connect_socket();
    Ring *ring = channel.socket < 0 ? NULL : receive_ring(channel.socket);
    if (ring) {
        ring->pid = getpid();
        channel.ring = ring;
    } else if (channel.socket >= 0) {
        close(channel.socket);
    }
    pthread_setcancelstate(cancel_state, NULL);
}

static void leave_parent_ring(void) {
    if (channel.ring && !channel.ring->closed) {
        close(channel.socket);
        channel.forked = true;
    }
    channel.ring = NULL;
    channel.forks++;
    channel.locked = false;
    pthread_mutex_init(&channel.connecting, NULL);
}

bool channel_open(void) {
    const char *name = getenv(SOCKET_VARIABLE);
    if (!name || strlen(name) + 1 >= sizeof channel.address.sun_path) {
        return false;
    }
    channel.address.sun_family = AF_UNIX;
    memcpy(channel.address.sun_path + 1, name, strlen(name) + 1);
    channel.address_size = offsetof(struct sockaddr_un, sun_path) + 1 + strlen(name);
    connect_ring();
    pthread_atfork(NULL, NULL, leave_parent_ring);
    return channel.ring != NULL;
}

const Settings *channel_settings(void) {
    return &channel.settings;
}

unsigned channel_connection(void) {
    return channel.forks + 1;
}

/* A spinlock, which takes half the atomic operations of a mutex. It is held only while a finished
 * message is copied, and never across a system call. */
static void lock(void) {
    while (atomic_exchange_explicit(&channel.locked, true, memory_order_acquire)) {
        for (int spins = 0; atomic_load_explicit(&channel.locked, memory_order_relaxed); spins++) {
            if (spins >= SPINS) {
                /* The raw system call, because a thread can be cancelled inside nanosleep(). */
                syscall(SYS_nanosleep, &(struct timespec){.tv_nsec = 1000}, NULL);
                spins = 0;
            }
        }
    }
}

static void unlock(void) {
    atomic_store_explicit(&channel.locked, false, memory_order_release);
}

/* Sleeps for a millisecond, or until cudesc-trace ends. It never sends anything after the ring, so
 * any event on the socket means that it has gone. */
static void wait_for_reader(Ring *ring) {
    int cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    if (poll(&(struct pollfd){.fd = channel.socket, .events = POLLIN}, 1, 1) > 0) {
        ring->closed = true;
    }
    pthread_setcancelstate(cancel_state, NULL);
}

/* A forked child connects at its first call, while its other threads sleep on the mutex. */
static void connect_child(void) {
    pthread_mutex_lock(&channel.connecting);
    if (channel.forked) {
        connect_ring();
        channel.forked = false;
    }
    pthread_mutex_unlock(&channel.connecting);
}

/* cudesc-trace's core was the last to touch the bytes ahead. Prefetch them, so that later calls do
 * not wait for those cache lines. */
static void prefetch_ahead(const Ring *ring, uint64_t start, size_t size) {
    for (uint64_t position = start; position < start + size; position += CACHE_LINE) {
        __builtin_prefetch(ring->bytes + (position + PREFETCH_DISTANCE) % RING_SIZE, 1);
    }
}

/* False if the ring has no room for it. */
static bool try_to_write(Ring *ring, const Message *message, size_t size) {
    lock();
    uint64_t start = atomic_load_explicit(&ring->written, memory_order_relaxed);
    bool fits = start + size - ring->read <= RING_SIZE;
    if (fits) {
        memcpy(ring->bytes + start % RING_SIZE, message, size);
        atomic_store_explicit(&ring->written, start + size, memory_order_release);
    }
    unlock();
    prefetch_ahead(ring, start, size);
    return fits;
}

void channel_send(const Message *message) {
    if (channel.forked) {
        connect_child();
    }
    Ring *ring = channel.ring;
    size_t size = message_size(message);
    while (ring && !ring->closed && !try_to_write(ring, message, size)) {
        wait_for_reader(ring);
    }
}

Slot *channel_take_slot(void) {
    Ring *ring = channel.ring;
    for (size_t i = 0; ring && i < SLOT_COUNT; i++) {
        if (!atomic_exchange(&ring->slots[i].is_taken, true)) {
            return &ring->slots[i];
        }
    }
    return NULL;
}

void channel_notice(const char *format, ...) {
    struct {
        Message message;
        char text[PATH_MAX];
    } whole = {.message = {.kind = MESSAGE_NOTICE}};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole.text, sizeof whole.text, format, arguments);
    va_end(arguments);
    whole.message.lengths[PART_TEXT] = strlen(whole.text);
    channel_send(&whole.message);
}
