/* The declarations that sample.txt annotates. */
#include <stddef.h>

#define OPEN_READ 1
#define OPEN_WRITE 2
#define OPEN_ALL 3
#define OPEN_RD 1
#define OPEN_NAME "open"

typedef struct Session *Handle;

typedef enum { SHAPE_CIRCLE, SHAPE_BOX, SHAPE_CUBE } ShapeKind;
typedef enum { KEY_SIZE, KEY_NAME, KEY_BOX, KEY_IDS, KEY_LOG, KEY_RESET, KEY_PAST } Key;
typedef enum { SIDE_LEFT = 1, SIDE_RIGHT = 2, SIDE_BOTH = 3, SIDE_L = 1 } Side;

typedef struct {
    int level;
} Log;

typedef struct {
    int level, line;
} Log2;

typedef struct {
    int level, line, column;
} Log10;

typedef struct {
    ShapeKind kind;
    union {
        float radius;
        struct {
            int width, height;
            void *texture;
        } box;
    };
    char label[8];
    char id[8];
    struct {
        unsigned used;
    } header;
    float *points;
    int spare;
} Shape;

typedef union {
    ShapeKind tag;
    struct {
        ShapeKind tag;
        float radius;
    } circle;
} Message;

int open_session(const char *path, unsigned mode, Handle *handle);
int get_value(Handle handle, Key key, void *value, size_t size);
int get_values(Key *keys, void **values, int count);
int set_options(Key *keys, void **values, int count);
int list_shapes(Shape *shapes, size_t *count);
int borrow_shapes(const Shape **shapes, size_t *count);
int read_color(float *rgba, const char **name, void *scratch);
