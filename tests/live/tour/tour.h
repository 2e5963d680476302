/* A tour of the driver. It prints each call's status and every result that is the same from run to
 * run, so that a run under cudesc-verify can be compared with a plain one. A call may fail, as on a
 * GPU that lacks a feature: it must then fail in both. Buffers are no larger than they must be. */
#pragma once

#include <cuda.h>
#include <stdbool.h>
#include <string.h>

/* Makes the call, prints its status, and is true if it succeeded. */
#define DO(function, ...) report(#function, function(__VA_ARGS__))
#define SHOW(value) show_bytes(#value, &(value), sizeof(value))

/* Calls a function whose first or last parameter receives a value of `Type`, and prints that. */
#define GET(Type, function, ...) GOT(Type, DO(function, &value, __VA_ARGS__))
#define GET_LAST(Type, function, ...) GOT(Type, DO(function, __VA_ARGS__, &value))
#define GET_ONLY(Type, function) GOT(Type, DO(function, &value))
/* The same for a handle or an address, of which only whether it is `wanted` stays the same. */
#define SAME(wanted, function, ...) GOT_SAME(wanted, DO(function, &value, __VA_ARGS__))
#define SAME_LAST(wanted, function, ...) GOT_SAME(wanted, DO(function, __VA_ARGS__, &value))
#define SAME_ONLY(wanted, function) GOT_SAME(wanted, DO(function, &value))

#define GOT(Type, call)                                                                            \
    do {                                                                                           \
        Type value;                                                                                \
        memset(&value, 0x11, sizeof value);                                                        \
        call;                                                                                      \
        SHOW(value);                                                                               \
    } while (0)
#define GOT_SAME(wanted, call)                                                                     \
    do {                                                                                           \
        __typeof__(wanted) value = 0;                                                              \
        call;                                                                                      \
        show_truth(value == (wanted));                                                             \
    } while (0)

bool report(const char *function, CUresult status);
void show_bytes(const char *name, const void *bytes, size_t size);
void show_truth(bool truth);

enum { COUNT = 64, BYTES = COUNT * sizeof(int) };

extern CUdevice device;
extern CUcontext context;
extern CUstream stream;
extern CUdeviceptr first, second; /* BYTES each */
extern int pattern[COUNT];

/* Waits for the GPU, and prints `second`. */
void show_second(void);

/* Has add(int *numbers, short times, long long step) and the variable `counter`. */
extern const char ptx[];
extern CUfunction add;

void tour_devices(void);
void tour_streams(void);
void tour_memory(void);
void tour_pools(void);
void tour_arrays(void);
void tour_kernels(void);
void tour_graphs(void);
void tour_sharing(void);
