/* Names that C allows and other languages do not, and names that C keeps apart. */
#ifndef NAMES_H
#define NAMES_H

enum kind { match, loop, Self, crate };
int kind(enum kind which);

struct twin {
    int first;
};
typedef struct other_twin {
    char second;
} twin;

typedef struct Option {
    int type, fn, async, mod, self, super, dyn, gen, _;
    int anon0;
    union {
        int inner;
        float real;
    };
} u32;

struct outer {
    struct {
        int a;
    } part;
};
struct outer_part {
    char b;
};

typedef int extent;
int measure(extent extent, struct twin *twin, int in, int ref);

#endif
