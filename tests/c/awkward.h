/* Valid C that C++, or C that is generated beside it, could trip over. */
#ifndef AWKWARD_H
#define AWKWARD_H

#include <sys/types.h>
#include <time.h>

/* C++'s keywords, and names that the C output uses itself. */
enum class { new, delete, and};
enum name { parse, values, entries };
typedef int template;
struct this {
    enum class private;
    template operator, defined;
    size_t size_t;
};
int catch (struct this *try, int not );

typedef unsigned length;
struct hides_a_type {
    length length, other;
};

enum { width = 3 };
struct sized {
    int width, depth;
    union {
        int whole;
        char part;
    } either;
};
#define depth 12
#define whole either.whole

enum said_twice { ECHO = 5, CHANGED = 6 };
#define ECHO ECHO
#define CHANGED 60

struct empty {};
struct with_gaps {
    struct empty nothing;
    char none[0];
    long : 13;
    const short fixed : 7;
    struct __attribute__((packed)) {
        char first;
        int second : 20;
    };
    struct __attribute__((aligned(32))) {
        char lonely;
    };
};

typedef struct {
    int unreachable_by_name;
} * only_pointer;
typedef long loose __attribute__((aligned(2)));
enum __attribute__((mode(HI))) roomy_enum { ROOMY_ONLY = -1 };

struct from_the_library {
    char before;
    loose squeezed;
    struct timespec when;
    ssize_t count;
};

#define LEAST_INT (-2147483647 - 1)
#define WHOLE_REAL 2.0
#define NOT_A_NUMBER (__builtin_nan(""))

#endif
