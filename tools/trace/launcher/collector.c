#include "launcher/collector.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

/* The library never wakes the reader, as that would take a system call. So the rings are looked at
 * every millisecond while calls come, and less often the longer none has. A burst of
 * cheap calls takes a little more than the longest wait to fill a ring. */
enum { LONGEST_WAIT_MS = 2 };

/* Another core wrote the ring, so the bytes ahead are fetched while those before are printed. */
enum { PREFETCH_DISTANCE = 16 * CACHE_LINE };

/* The bytes read from one ring before their room is handed back and the next ring has its turn. */
enum { TURN = RING_SIZE / 8 };

struct Process {
    Ring *ring;
    uint64_t read;
    int32_t pid;
    Nesting nesting;
};

bool collector_open(Collector *collector, Report *report) {
    *collector = (Collector){.report = report};
    int listener = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    socklen_t size = sizeof address;
    /* With no name given, the kernel picks a free one in the abstract namespace. */
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, sizeof(sa_family_t)) != 0 ||
        listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
        say("cannot open a local socket: %s", strerror(errno));
        return false;
    }
    memcpy(collector->socket_name, address.sun_path + 1, sizeof collector->socket_name - 1);
    collector->sockets = allocated(malloc(sizeof *collector->sockets));
    collector->sockets[0] = (struct pollfd){.fd = listener, .events = POLLIN};
    return true;
}

static bool send_ring(int connection, int memory, const Settings *settings) {
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof memory)] = {0};
    struct iovec data = {(void *)settings, sizeof *settings};
    struct msghdr header = {.msg_iov = &data,
                            .msg_iovlen = 1,
                            .msg_control = control,
                            .msg_controllen = sizeof control};
    struct cmsghdr *rights = (struct cmsghdr *)control;
    rights->cmsg_len = CMSG_LEN(sizeof memory);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    memcpy(CMSG_DATA(rights), &memory, sizeof memory);
    return sendmsg(connection, &header, MSG_NOSIGNAL) >= 0;
}

/* NULL, with errno set, on failure. */
static Ring *share_ring(int connection, const Settings *settings) {
    struct ucred peer;
    socklen_t size = sizeof peer;
    if (getsockopt(connection, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 ||
        (peer.uid != geteuid() && peer.uid != 0)) {
        errno = EPERM;
        return NULL;
    }
    int memory = memfd_create("cudesc-trace", MFD_CLOEXEC);
    if (memory < 0) {
        return NULL;
    }
    Ring *ring = ftruncate(memory, sizeof *ring) == 0
                     ? mmap(NULL, sizeof *ring, PROT_READ | PROT_WRITE, MAP_SHARED, memory, 0)
                     : MAP_FAILED;
    if (ring != MAP_FAILED && !send_ring(connection, memory, settings)) {
        munmap(ring, sizeof *ring);
        ring = MAP_FAILED;
    }
    close(memory);
    return ring == MAP_FAILED ? NULL : ring;
}

static void accept_process(Collector *collector) {
    size_t count = collector->count;
    int connection = accept4(collector->sockets[count].fd, NULL, NULL, SOCK_CLOEXEC);
    if (connection < 0) {
        return;
    }
    Ring *ring = share_ring(connection, &collector->report->options->settings);
    if (!ring) {
        say("cannot trace a process: %s", strerror(errno));
        close(connection);
        return;
    }
    collector->processes = allocated(realloc(collector->processes, (count + 1) * sizeof(Process)));
    collector->sockets =
        allocated(realloc(collector->sockets, (count + 2) * sizeof(struct pollfd)));
    collector->processes[count] = (Process){.ring = ring};
    collector->sockets[count + 1] = collector->sockets[count];
    collector->sockets[count] = (struct pollfd){.fd = connection, .events = POLLIN};
    collector->count++;
}

static bool handle(Report *report, Process *process, const Message *header, const char *parts) {
    Decoders *decoders = &process->nesting.decoders;
    if (header->kind == MESSAGE_NOTICE) {
        report_notice(report, parts, header->lengths[PART_TEXT]);
        return true;
    }
    if (header->kind == MESSAGE_CALLEE) {
        return decoders_add(decoders, header, parts);
    }
    if (header->kind > MESSAGE_NOTICE || !decoders_find(decoders, header->callee)) {
        return false;
    }
    nesting_add(&process->nesting, report, process->pid, header, parts);
    return true;
}

/* Returns the size of the message at `position`, or zero if there is none that fits before `end`:
 * the ring is in reach of the program's stray writes. */
static size_t dispatch(Collector *collector, Process *process, uint64_t position, uint64_t end) {
    const char *bytes = process->ring->bytes + position % RING_SIZE;
    __builtin_prefetch(bytes + PREFETCH_DISTANCE);
    Message header;
    memcpy(&header, bytes, sizeof header);
    size_t size = message_size(&header);
    bool fits = size <= end - position && size <= MESSAGE_LIMIT;
    return fits && handle(collector->report, process, &header, bytes + sizeof header) ? size : 0;
}

/* Reports what has been written, a share of the ring at most, and returns its size. */
static size_t drain(Collector *collector, Process *process, size_t share) {
    Ring *ring = process->ring;
    uint64_t start = process->read;
    uint64_t end = ring->written;
    process->pid = ring->pid;
    while (process->read < end && process->read - start < share && !ring->closed) {
        size_t size = dispatch(collector, process, process->read, end);
        if (size == 0) {
            say("process %d wrote over the tracer's memory; its trace stops here", process->pid);
        }
        if (size == 0 || collector->report->sink.is_broken) {
            ring->closed = true;
        }
        process->read += size;
    }
    ring->read = process->read;
    return process->read - start;
}

/* Each is copied first, since a process that outlives the command may still be writing there. */
static void take_held_entries(Collector *collector, Process *process) {
    const Ring *ring = process->ring;
    for (const Slot *shared = ring->slots; shared < ring->slots + SLOT_COUNT; shared++) {
        Slot slot;
        memcpy(&slot, shared, sizeof slot);
        if (slot.is_filled && !ring->closed && slot.entry.kind == MESSAGE_ENTER &&
            message_size(&slot.entry) <= SLOT_ROOM) {
            handle(collector->report, process, &slot.entry, slot.bytes + sizeof slot.entry);
        }
    }
}

static void remove_process(Collector *collector, size_t index) {
    Process *process = &collector->processes[index];
    struct pollfd *socket = &collector->sockets[index];
    drain(collector, process, RING_SIZE);
    take_held_entries(collector, process);
    nesting_finish(&process->nesting, collector->report, process->pid);
    process->ring->closed = true;
    munmap(process->ring, sizeof *process->ring);
    close(socket->fd);
    size_t after = --collector->count - index;
    memmove(process, process + 1, after * sizeof *process);
    memmove(socket, socket + 1, (after + 1) * sizeof *socket);
}

/* A process never sends anything, so an event on its socket means that it has ended. All that it
 * wrote is in its ring by then. */
static size_t drain_all(Collector *collector) {
    size_t most = 0;
    for (size_t i = 0; i < collector->count;) {
        size_t size = drain(collector, &collector->processes[i], TURN);
        most = size > most ? size : most;
        if (collector->sockets[i].revents) {
            remove_process(collector, i);
        } else {
            i++;
        }
    }
    return most;
}

void collector_step(Collector *collector, const sigset_t *mask) {
    struct timespec wait = {.tv_nsec = collector->wait_ms * 1000000L};
    const struct timespec *timeout = collector->count ? &wait : NULL;
    if (ppoll(collector->sockets, collector->count + 1, timeout, mask) < 0) {
        return;
    }
    size_t most = drain_all(collector);
    sink_send(&collector->report->sink);
    if (collector->sockets[collector->count].revents) {
        accept_process(collector);
    }
    if (most > 0) {
        collector->wait_ms = most < TURN;
    } else if (collector->wait_ms < LONGEST_WAIT_MS) {
        collector->wait_ms++;
    }
}

void collector_close(Collector *collector) {
    poll(collector->sockets, collector->count, 0);
    drain_all(collector);
    while (collector->count > 0) {
        int32_t pid = collector->processes->pid;
        remove_process(collector, 0);
        sink_flush(&collector->report->sink);
        say("process %d outlives the command, and goes on untraced", pid);
    }
    close(collector->sockets[0].fd);
    free(collector->sockets);
    free(collector->processes);
}
