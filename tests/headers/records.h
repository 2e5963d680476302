/* Every shape of struct and union. */
#ifndef RECORDS_H
#define RECORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct session_st *session;

typedef struct point_st {
    float x, y;
} point_v2;
typedef point_v2 point;

struct scalars {
    char letter;
    signed char tiny;
    unsigned short small;
    bool yes;
    long wide;
    unsigned long long widest;
    double real;
    size_t size;
    uint8_t byte;
    int64_t exact;
    const volatile int watched;
};

struct node {
    struct node *next;
    const char *const *names;
    point corners[2][3];
    int (*rows)[4];
    void (*callback)(session, const point *, ...);
    int (*(*factory)(void))(char);
    session owner;
};

struct shape {
    enum shape_kind { SHAPE_DOT, SHAPE_BOX } kind;
    union {
        point dot;
        struct {
            point low, high;
        } box;
    } as;
    union {
        uint32_t packed_colour;
        struct {
            uint8_t red, green, blue;
        };
    };
    struct {
        short left, right;
    } margins[2], *spare;
    enum { SHAPE_HIDDEN, SHAPE_SHOWN } visibility;
};

struct bits {
    unsigned low : 3;
    int negative : 5;
    unsigned : 2;
    bool set : 1;
    unsigned : 0;
    uint64_t wide : 40;
    enum shape_kind kind : 2;
    char after;
};

union overlay {
    unsigned nibble : 4;
    double real;
    char text[11];
};

struct __attribute__((packed)) tight {
    char tag;
    uint64_t value;
    uint64_t straddling : 61;
    unsigned rest : 7;
};

typedef struct __attribute__((packed, aligned(8))) {
    uint32_t kind;
    uint8_t small;
    uint64_t start;
    const char *name;
} activity;

#pragma pack(push, 2)
struct half_tight {
    char tag;
    double value;
    point where;
};
#pragma pack(pop)

struct roomy {
    char tag;
    __attribute__((aligned(128))) uint64_t words[16];
};

struct __attribute__((packed)) tight_around_aligned {
    char tag;
    activity inner;
};

typedef struct {
    float lanes[4];
} quad __attribute__((aligned(16)));

typedef uint32_t aligned_word __attribute__((aligned(16)));

struct after_aligned_typedef {
    char tag;
    aligned_word word;
};

struct message {
    uint16_t length;
    uint32_t words[];
};

#endif
