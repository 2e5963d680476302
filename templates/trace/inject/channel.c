#include "inject/channel.h"

#include "cudesc.h"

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
    PREFETCH_DISTANCE = 16 * CACHE_LINE,
};

static struct {
    Settings settings;
    struct sockaddr_un address;
    socklen_t address_size;
    int socket;
    Ring *_Atomic ring;
    atomic_bool forked; /* and not yet connected again */
    pthread_mutex_t lock;
} channel = {.lock = PTHREAD_MUTEX_INITIALIZER};

static _Thread_local int32_t thread_id;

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
        channel.settings.release == CUDESC_CUDA_VERSION) {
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
    Ring *ring = atomic_exchange(&channel.ring, NULL);
    if (ring && !ring->closed) {
        close(channel.socket);
        channel.forked = true;
    }
    thread_id = 0;
    pthread_mutex_init(&channel.lock, NULL);
}

const Settings *channel_open(void) {
    const char *name = getenv(SOCKET_VARIABLE);
    if (!name || strlen(name) + 1 >= sizeof channel.address.sun_path) {
        return NULL;
    }
    channel.address.sun_family = AF_UNIX;
    memcpy(channel.address.sun_path + 1, name, strlen(name) + 1);
    channel.address_size = offsetof(struct sockaddr_un, sun_path) + 1 + strlen(name);
    connect_ring();
    pthread_atfork(NULL, NULL, leave_parent_ring);
    return channel.ring ? &channel.settings : NULL;
}

bool channel_is_open(void) {
    if (channel.forked) {
        pthread_mutex_lock(&channel.lock);
        if (channel.forked) {
            connect_ring();
            channel.forked = false;
        }
        pthread_mutex_unlock(&channel.lock);
    }
    Ring *ring = channel.ring;
    return ring && !ring->closed;
}

/* Nothing is ever sent to this end, so any event on the socket is the end of cudesc-trace. */
static void wait_for_reader(Ring *ring) {
    int cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    if (poll(&(struct pollfd){.fd = channel.socket, .events = POLLIN}, 1, 1) > 0) {
        ring->closed = true;
    }
    pthread_setcancelstate(cancel_state, NULL);
}

static uint64_t copy_in(Ring *ring, uint64_t position, const void *data, size_t size) {
    size_t offset = position % RING_SIZE;
    size_t room = RING_SIZE - offset;
    if (size > room) {
        memcpy(ring->bytes + offset, data, room);
        memcpy(ring->bytes, (const char *)data + room, size - room);
    } else if (size > 0) {
        memcpy(ring->bytes + offset, data, size);
    }
    return position + size;
}

static void write_message(Ring *ring, const Message *message, const void *const parts[]) {
    uint64_t start = atomic_load_explicit(&ring->written, memory_order_relaxed);
    uint64_t end = start + message_size(message);
    while (end - ring->read > RING_SIZE) {
        if (ring->closed) {
            return;
        }
        wait_for_reader(ring);
    }
    uint64_t position = copy_in(ring, start, message, sizeof *message);
    for (int part = 0; part < PART_COUNT; part++) {
        position = copy_in(ring, position, parts[part], message->lengths[part]);
    }
    atomic_store_explicit(&ring->written, end, memory_order_release);

    /* The reader's core had these lines last; fetching them now keeps later calls from waiting. */
    for (position = start; position < end; position += CACHE_LINE) {
        __builtin_prefetch(ring->bytes + (position + PREFETCH_DISTANCE) % RING_SIZE, 1);
    }
}

void channel_send(Message *message, const void *const parts[PART_COUNT]) {
    if (!thread_id) {
        thread_id = (int32_t)syscall(SYS_gettid);
    }
    message->tid = thread_id;
    pthread_mutex_lock(&channel.lock);
    write_message(channel.ring, message, parts);
    pthread_mutex_unlock(&channel.lock);
}

void channel_notice(Notice notice, const char *format, ...) {
    char text[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Message message = {.kind = MESSAGE_NOTICE, .id = notice, .lengths[PART_NAME] = strlen(text)};
    channel_send(&message, (const void *[PART_COUNT]){[PART_NAME] = text});
}
