/* One of everything that a model can hold. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The shape of a figure. */
typedef enum shape_enum {
    SHAPE_CIRCLE, /**< Round, "quoted", and \\ café. */
    SHAPE_BOX,
    SHAPE_SQUARE = 1, /**< \deprecated Use SHAPE_BOX. */
    SHAPE_MAX
} Shape;

enum mode { MODE_NONE = 0, MODE_READ = 0x1, MODE_WRITE = 0x2, MODE_SYNC = 0x4, MODE_MASK = 0x7 };
enum sign { BELOW = -1, ABOVE = 1 };
enum wide { EXACT = 9007199254740991, INEXACT = 9007199254740992, WIDEST = 0xffffffffffffffff };

typedef struct hidden *Handle;
typedef int (*Visit)(Handle, const char *, ...);
typedef int Aligned __attribute__((aligned(16)));
typedef float Vector __attribute__((vector_size(16)));

/** A point in the plane. */
typedef struct point_st {
    char label;
    double x; /**< To the right. */
    float y;
} Point;

struct bits {
    unsigned low : 3;
    unsigned : 2;
    int high : 9;
    bool set : 1;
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
    struct figure *const next;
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
__attribute__((deprecated)) void erase(Handle, Point pair[2]);

#define DRAW_FILL 0x1
#define DRAW_DASH 0x2
#define LOWEST (-9223372036854775807LL - 1)
#define NO_HANDLE ((Handle)-1)
#define RATIO 0.1
#define HUGE_RATIO 1e20
#define ENDLESS (-__builtin_inf())
#define GREETING "say \"hi\"\n"

typedef struct {
    Shape shape;
    void *value;
} query_params;
