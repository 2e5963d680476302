/* Macros that are constants, types and other names of functions, and some that are none. */
#ifndef CONSTANTS_H
#define CONSTANTS_H

#include <stddef.h>
#include <stdint.h>

typedef struct stream_st *stream;
typedef int device;
enum level { LEVEL_LOW, LEVEL_HIGH = 7 };

struct request {
    size_t size;
    void *data;
    uint8_t last;
};

#define PLAIN 42 /**< The answer. */
#define NEGATIVE (-7)
#define HIGH_BIT 0x80000000
#define ALL_ONES ((uint64_t)-1)
#define LEAST (-9223372036854775807LL - 1)
#define NARROWED ((unsigned char)0x1ff)
#define LETTER 'A'
#define SHIFTED                                                                                    \
    (PLAIN << 2 | /* a comment inside */                                                           \
     1)
#define NO_DEVICE ((device)-2)
#define DEFAULT_STREAM ((stream)0x2)
#define LAST_ADDRESS ((void *)-1)
#define FAVOURITE_LEVEL LEVEL_HIGH
#define REQUEST_SIZE sizeof(struct request)
#define SIZE_THROUGH(type, member) (offsetof(type, member) + sizeof(((type *)0)->member))
#define REQUEST_USED_SIZE SIZE_THROUGH(struct request, last)
#define LAST_OFFSET offsetof(struct request, last)
#define TENTH 0.1
#define THIRD (1.0F / 3)
#define ENDLESS (__builtin_inf())
#define GREETING ("say \"hi\"\t" "\\ */ ?\?/ caf\xc3\xa9\n")

#define REDEFINED 1
#undef REDEFINED
#define REDEFINED 2
#define WITHDRAWN 3
#undef WITHDRAWN

#define request_type struct request
#define handle_type stream
#define EXPORTED __attribute__((visibility("default")))
#define EMPTY

#define open_stream open_stream_v2
EXPORTED int open_stream(stream *result, unsigned flags);
int close_stream(stream which);
int close_stream_v2(stream which, int now);

#endif
