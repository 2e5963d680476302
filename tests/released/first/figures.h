/* A user's own header, with each kind of declaration and each name that an output must make up. */
#ifndef FIGURES_H
#define FIGURES_H

#include <stddef.h>
#include <stdint.h>

/** The shape of a figure. */
typedef enum shape_enum {
    SHAPE_CIRCLE, /**< Round. */
    SHAPE_BOX,
    SHAPE_SQUARE = 1, /**< \deprecated Use SHAPE_BOX. */
    SHAPE_COUNT
} Shape;

enum mode { MODE_NONE = 0, MODE_READ = 0x1, MODE_WRITE = 0x2, MODE_SYNC = 0x4, MODE_MASK = 0x7 };
enum wide { WIDEST = 0xffffffffffffffff };
enum kind { KIND_PLAIN };

typedef struct hidden *Handle;
typedef int (*Visit)(Handle, const char *, ...);

typedef struct point_st {
    char label;
    double x; /**< To the right. */
} Point;

struct bits {
    unsigned low : 3;
    int high : 9;
};

struct __attribute__((packed, aligned(8))) tight {
    char first;
    int second;
};

struct gapped {
    char first;
    char second __attribute__((aligned(4)));
};

struct figure {
    Shape shape;
    union {
        double radius;
        Point corners[2];
    } size;
    struct {
        volatile uint16_t depth;
    };
    int type, self, class;
    int reserved[2];
    char name[];
};

union message {
    Shape shape;
    uint64_t raw;
};

int draw_v2(const Point *points, size_t count, unsigned flags, const char *format, ...);
#define draw draw_v2
int query(Shape shape, void *value);
int kind(Point pair[2]);
int absent(void);

#define DRAW_FILL 0x1
#define DRAW_DASH 0x2
#define NO_HANDLE ((Handle)-1)
#define RATIO 0.5
#define GREETING "hi"

#endif
