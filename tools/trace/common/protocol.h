/* The channel: how calls get from a traced process to cudesc-trace, which prints them.
 *
 * The traced program must be slowed as little as possible, and its last calls must be seen even if
 * it crashes. So each process writes its calls, as raw bytes, into a ring of memory that it shares
 * with cudesc-trace. That costs no system call, and the memory outlives the process. Formatting is
 * left to cudesc-trace, on another core.
 *
 * To get its ring, the library connects to the socket that SOCKET_VARIABLE names, and receives the
 * Settings and the ring's file descriptor. Nothing more is sent. The socket stays open only so that
 * each side notices when the other ends.
 *
 * For example, cudaGetDevice(&device) makes two messages. The entry holds the params struct, which
 * is the pointer. The exit holds that again, with the status and a Piece with the 4 bytes that the
 * pointer points to. From those, cudesc-trace prints "cudaGetDevice(device=[0]) = cudaSuccess".
 * When the ring is full the program waits, so no call is dropped. */
#pragma once

#include <limits.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

/* Holds the name of the socket, in the abstract namespace. */
#define SOCKET_VARIABLE "CUDESC_TRACE_SOCKET"
#define NOTICE_PREFIX "cudesc-trace: "

enum {
    PROTOCOL_VERSION = 1,
    RING_SIZE = 1 << 21,
    PART_LIMIT = 1 << 15, /* the most bytes in one part of a message */
    POINTER_DEPTH = 4,
    CALLBACK_ID_LIMIT = 2048, /* higher ones are shown, but not decoded */
    CACHE_LINE = 64,
};

/* Which calls are wanted. The lists are globs, each followed by a comma. */
typedef struct {
    int domain; /* zero for both */
    char only[4096], skip[4096];
} Filter;

typedef struct {
    int protocol, release; /* of cudesc-trace; the library's must be the same */
    Filter filter;
    bool timed;                /* else every message's time is zero */
    bool summary, failed_only; /* calls that will not be printed are not decoded */
    char cupti[PATH_MAX];      /* empty: search for it */
} Settings;

typedef enum { MESSAGE_ENTER, MESSAGE_EXIT, MESSAGE_NOTICE } MessageKind;

/* Each is said once, however many processes send it. */
typedef enum { NOTICE_NO_CUPTI, NOTICE_CUPTI_REFUSED, NOTICE_RELEASE, NOTICE_COUNT } Notice;

typedef enum {
    PART_NAME, /* of a function that the descriptors lack; a notice's text */
    PART_KERNEL,
    PART_PARAMS,
    PART_MEMORY, /* Pieces */
    PART_COUNT,
} Part;

/* Its parts follow it in order, with no terminators or padding between them. */
typedef struct {
    uint64_t time;
    int32_t tid;
    int32_t status;
    uint32_t id; /* CUPTI's callback id, or a Notice */
    uint8_t kind, domain;
    uint8_t decoded, has_status;
    uint16_t lengths[PART_COUNT];
} Message;

/* A copy of the program's memory, which follows it. */
typedef struct {
    uint64_t address;
    uint32_t size;
    uint32_t ends_text; /* its last byte is a terminator, and what lies beyond does not matter */
} Piece;

/* A message is never split in two. One that starts near the ring's end runs on into spare room
 * after it, which is large enough for the longest message. */
enum { MESSAGE_LIMIT = sizeof(Message) + (size_t)PART_COUNT * PART_LIMIT };

/* `written` and `read` count bytes since the trace began, and never wrap. */
typedef struct {
    _Alignas(CACHE_LINE) _Atomic uint64_t written;
    _Alignas(CACHE_LINE) _Atomic uint64_t read;
    atomic_bool closed; /* nobody reads any more */
    int32_t pid;
    _Alignas(CACHE_LINE) char bytes[RING_SIZE + MESSAGE_LIMIT];
} Ring;

static inline bool message_failed(const Message *message) {
    return message->status != 0;
}

/* The bytes from one message to the next. */
static inline size_t message_size(const Message *message) {
    size_t size = sizeof *message;
    for (int part = 0; part < PART_COUNT; part++) {
        size += message->lengths[part];
    }
    return (size + _Alignof(Message) - 1) & ~(_Alignof(Message) - 1);
}

static inline const char *message_part(const Message *message, Part part) {
    const char *start = (const char *)(message + 1);
    for (int before = 0; before < (int)part; before++) {
        start += message->lengths[before];
    }
    return start;
}

static inline uint64_t now_ns(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}
