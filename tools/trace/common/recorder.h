/* What libcudesc-trace.so offers the two small libraries that catch calls without CUPTI: the shim
 * of --preload, and the auditor that --api uses for libraries. They load it at their first call, so
 * that a process which never uses CUDA does not pay for its tables. */
#pragma once

#include "common/frame.h"
#include "cudesc.h"

/* Holds the path of libcudesc-trace.so. */
#define RECORDER_VARIABLE "CUDESC_TRACE_RECORDER"
#define RECORDER_SYMBOL "cudesc_trace_recorder"

/* Holds the libraries to trace, each followed by a comma: "libcublas.so,libnccl.so,". */
#define LIBRARIES_VARIABLE "CUDESC_TRACE_LIBRARIES"

typedef struct Callee Callee;

/* Each look-up gives NULL for a function whose calls are not wanted. */
typedef struct {
    const cudesc_function *(*wanted_driver_function)(const char *symbol);
    Callee *(*find_driver_function)(const char *symbol);
    /* `arguments` is laid out as the function's parameter record. */
    void (*enter)(Callee *callee, const void *arguments);
    void (*leave)(Callee *callee, const void *arguments, const void *result);

    Callee *(*find_library_function)(const char *soname, const char *symbol);
    /* Returns how many bytes of the caller's stack to pass on. If that is negative, the call is not
     * traced after all, and leave_frame is not to be called. */
    long (*enter_frame)(Callee *callee, const Frame *frame);
    void (*leave_frame)(Callee *callee, const Frame *frame);
} Recorder;
