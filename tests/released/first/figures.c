/* The library behind figures.h. It lacks `absent`. */
#include "figures.h"

int draw(const Point *points, size_t count, unsigned flags, const char *format, ...) {
    return (int)points[count - 1].x + (int)flags + format[0];
}

int query(Shape shape, void *value) {
    *(double *)value = 2.5;
    return (int)shape;
}

int kind(Point pair[2]) {
    return pair[1].label;
}
