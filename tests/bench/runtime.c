/* Times the C runtime against code written for one type. Prints a line for each pair: its name, and
 * the nanoseconds of a call to each. run.py writes the switches. */
#include "cudesc.h"

#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *switch_cudaLimit(int64_t value);
const char *switch_CUresult(int64_t value);
const char *switch_CUdevice_attribute(int64_t value);

enum { INPUTS = 4096, PASSES = 50, ROUNDS = 21, TEXT_SIZE = 512 };

static const cudesc_enum *enumeration;
static const char *(*by_switch)(int64_t);
static int64_t values[INPUTS];
static struct cudaMemcpy3DParms copies[INPUTS];
static char text[TEXT_SIZE];
static const void *volatile sink;

static void name_by_table(size_t i) {
    sink = cudesc_enum_name(enumeration, values[i]);
}

static void name_by_switch(size_t i) {
    sink = by_switch(values[i]);
}

static void format_by_table(size_t i) {
    cudesc_format_record(text, sizeof text, CUDESC_RECORD(cudaMemcpy3DParms), &copies[i], NULL);
}

#define POSITION "{x=%zu, y=%zu, z=%zu}"
#define PITCHED "{ptr=%p, pitch=%zu, xsize=%zu, ysize=%zu}"

static void format_by_snprintf(size_t i) {
    const struct cudaMemcpy3DParms *c = &copies[i];
    snprintf(text, sizeof text,
             "{srcArray=%p, srcPos=" POSITION ", srcPtr=" PITCHED ", dstArray=%p, dstPos=" POSITION
             ", dstPtr=" PITCHED ", extent={width=%zu, height=%zu, depth=%zu}, kind=%s}",
             (void *)c->srcArray, c->srcPos.x, c->srcPos.y, c->srcPos.z, c->srcPtr.ptr,
             c->srcPtr.pitch, c->srcPtr.xsize, c->srcPtr.ysize, (void *)c->dstArray, c->dstPos.x,
             c->dstPos.y, c->dstPos.z, c->dstPtr.ptr, c->dstPtr.pitch, c->dstPtr.xsize,
             c->dstPtr.ysize, c->extent.width, c->extent.height, c->extent.depth,
             "cudaMemcpyHostToDevice");
}

static double nanoseconds(void (*call)(size_t), size_t passes) {
    struct timespec start;
    struct timespec end;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    for (size_t i = 0; i < passes * INPUTS; i++) {
        call(i % INPUTS);
    }
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    double total =
        (double)(end.tv_sec - start.tv_sec) * 1e9 + (double)(end.tv_nsec - start.tv_nsec);
    return total / (double)(passes * INPUTS);
}

static void race(const char *name, void (*ours)(size_t), void (*theirs)(size_t), size_t passes) {
    double best[2] = {1e9, 1e9};
    for (int round = 0; round < 2 * ROUNDS; round++) {
        double taken = nanoseconds(round % 2 ? theirs : ours, passes);
        best[round % 2] = taken < best[round % 2] ? taken : best[round % 2];
    }
    printf("%s %f %f\n", name, best[0], best[1]);
}

static void require_same(const char *ours, const char *theirs) {
    if (strcmp(ours, theirs) != 0) {
        fprintf(stderr, "the two differ:\n%s\n%s\n", ours, theirs);
        exit(1);
    }
}

static void race_names(const cudesc_enum *described, const char *(*written)(int64_t)) {
    enumeration = described;
    by_switch = written;
    for (size_t i = 0; i < INPUTS; i++) {
        values[i] = described->values[(size_t)lrand48() % described->value_count].value;
        require_same(cudesc_enum_name(described, values[i]), written(values[i]));
    }
    race(described->name, name_by_table, name_by_switch, PASSES);
}

static void race_formats(void) {
    for (size_t i = 0; i < INPUTS; i++) {
        size_t width = (size_t)lrand48() % 4096;
        struct cudaPitchedPtr rows = {&copies[i], 4096, width, i};
        copies[i] = (struct cudaMemcpy3DParms){.srcArray = (cudaArray_t)&values[i],
                                               .dstArray = (cudaArray_t)text,
                                               .srcPtr = rows,
                                               .dstPtr = rows,
                                               .extent = {width, i, 1},
                                               .kind = cudaMemcpyHostToDevice};
        char ours[TEXT_SIZE];
        format_by_table(i);
        memcpy(ours, text, sizeof ours);
        format_by_snprintf(i);
        require_same(ours, text);
    }
    race("cudaMemcpy3DParms", format_by_table, format_by_snprintf, 1);
}

int main(void) {
    race_names(CUDESC_ENUM(cudaLimit), switch_cudaLimit);
    race_names(CUDESC_ENUM(CUresult), switch_CUresult);
    race_names(CUDESC_ENUM(CUdevice_attribute), switch_CUdevice_attribute);
    race_formats();
    return 0;
}
