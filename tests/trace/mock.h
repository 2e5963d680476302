/* A CUDA program with no CUDA: it loads the injection library as the driver does, fills in params
 * structs, and raises their callbacks through a stand-in for CUPTI. */
#pragma once

#include <cupti.h>

typedef struct {
    CUpti_CallbackDomain domain;
    CUpti_CallbackId id;
    const char *function;
    const void *params;
    const char *kernel;
} MockCall;

#define RUNTIME(function, version, ...)                                                            \
    (&(MockCall){CUPTI_CB_DOMAIN_RUNTIME_API, CUPTI_RUNTIME_TRACE_CBID_##function##_##version,     \
                 #function, &(function##_##version##_params){__VA_ARGS__}, NULL})
#define DRIVER(function, ...)                                                                      \
    (&(MockCall){CUPTI_CB_DOMAIN_DRIVER_API, CUPTI_DRIVER_TRACE_CBID_##function, #function,        \
                 &(function##_params){__VA_ARGS__}, NULL})

/* As the driver does in cuInit. */
void mock_load_injection(void);

void mock_enter(const MockCall *call);
void mock_exit_with(const MockCall *call, void *result);
void mock_exit(const MockCall *call, int status);
void mock_call(const MockCall *call, int status);

/* How many callbacks have reached the subscriber. */
long mock_callback_count(void);

/* What the program can do, by name. Each table ends with an empty row. */
typedef struct {
    const char *name;
    void (*run)(void);
} Scenario;

#define ROW(function)                                                                              \
    { #function, function }

extern const Scenario call_scenarios[], process_scenarios[];

long number_from_environment(const char *name, long fallback);
