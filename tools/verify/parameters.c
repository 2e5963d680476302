/* Checks a callback's parameter struct without running its call. The function is called with a
 * different value in each argument. CUPTI raises its entry callback before the function does
 * anything; there, each field is read through its descriptor and compared with what was passed, and
 * a longjmp leaves the call. For example, cuMemAlloc_v2 is given 102 as its second argument, so the
 * field `bytesize` must read 102. */
#include "calls.h"
#include "intercept.h"
#include "values.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

/* Integer arguments count up from FIRST_NUMBER. That is no real device's ordinal, in case a call
 * does run, and the last argument's number still fits in a byte. */
enum { FIRST_NUMBER = 101, TARGET_SIZE = 4096 };

/* A call that raises no callback really runs, so these are never made. */
static const char *const dangerous_words[] = {"Reset", "Checkpoint", "Coredump", "ThreadExit"};

typedef struct {
    Item *item;
    const Call *call;
    Symbol function;
    Argument arguments[ARGUMENT_LIMIT];
    bool intercepted;
    jmp_buf escape;
} Attempt;

void *pass_pointer(Argument *arguments, size_t index) {
    static _Alignas(128) unsigned char targets[ARGUMENT_LIMIT][TARGET_SIZE];
    void *target = memset(targets[index], 0, TARGET_SIZE);
    memcpy(arguments[index].bytes, &target, sizeof target);
    arguments[index].size = sizeof target;
    return target;
}

/* A struct passed by value gets a different number in each word, so that its own fields are checked
 * too. */
const void *pass_bytes(Argument *arguments, size_t index, size_t size) {
    Argument *argument = &arguments[index];
    argument->size = size;
    argument->bytes[0] = (unsigned char)(FIRST_NUMBER + index);
    for (size_t at = 4; size > sizeof(uint64_t) && at < size; at += 4) {
        argument->bytes[at] = (unsigned char)(at / 4);
        argument->bytes[at + 1] = (unsigned char)index;
    }
    return argument->bytes;
}

static void compare_argument(Item *item, const cudesc_record *record, const char *params,
                             const char *name, const Argument *argument) {
    const cudesc_field *field = cudesc_find_field(record, name);
    if (!field) {
        conclude(item, MISMATCH, "no field holds the argument %s", name);
    } else if (field->type->size != argument->size) {
        conclude(item, MISMATCH, "%s has %zu bytes, and its argument has %zu", name,
                 field->type->size, argument->size);
    } else if (field_fits(item, field, record->size) &&
               !same_value(field->type, params + field->offset, argument->bytes)) {
        conclude(item, MISMATCH, "%s is %s, and %s was passed", name,
                 value_text(field->type, params + field->offset),
                 value_text(field->type, argument->bytes));
    }
}

static void compare_arguments(const Attempt *attempt, const cudesc_record *record,
                              const void *params) {
    size_t count = 0;
    for (const char *names = attempt->call->names; *names; names = strchr(names, ' ') + 1) {
        char name[128];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(names, " "), names);
        compare_argument(attempt->item, record, params, name, &attempt->arguments[count++]);
    }
    conclude(attempt->item, count == record->field_count ? VERIFIED : MISMATCH, "%zu of %zu fields",
             count, record->field_count);
}

static void compare_and_escape(uint32_t id, const CUpti_CallbackData *data, void *context) {
    Attempt *attempt = context;
    const Call *call = attempt->call;
    const cudesc_record *record = cudesc_find_record(call->record);
    const cudesc_callback *callback = cudesc_find_callback(call->domain, id);
    if (!callback) {
        conclude(attempt->item, UNSUPPORTED, "%s raises callback %" PRIu32 ", which is newer",
                 call->symbol, id);
    } else if (callback->params != record) {
        /* A symbol with several ids raises one of them; the others are for older runtimes. */
        bool is_sibling = strcmp(callback->function, call->symbol) == 0;
        conclude(attempt->item, is_sibling ? UNSUPPORTED : MISMATCH, "%s raises %s", call->symbol,
                 callback->name);
    } else if (!data->functionParams) {
        conclude(attempt->item, UNSUPPORTED, "its callback has no parameters");
    } else {
        compare_arguments(attempt, record, data->functionParams);
    }
    attempt->intercepted = true;
    longjmp(attempt->escape, 1);
}

static void *attempt_call(void *context) {
    Attempt *attempt = context;
    if (!setjmp(attempt->escape)) {
        intercept_next(attempt->call->domain, compare_and_escape, attempt);
        attempt->call->invoke(attempt->function, attempt->arguments);
    }
    intercept_next(0, NULL, NULL);
    return NULL;
}

static Library library_of(const Call *call) {
    return call->domain == CUDESC_DOMAIN_DRIVER ? DRIVER : RUNTIME;
}

/* Makes the call on a new thread. After a longjmp out of a callback, CUDA believes that the thread
 * is still inside it, and raises no more callbacks there. */
static bool intercepts(Item *item, const Call *call) {
    Attempt attempt = {.item = item, .call = call};
    attempt.function = library_symbol(library_of(call), call->symbol);
    pthread_t thread;
    errno = pthread_create(&thread, NULL, attempt_call, &attempt);
    if (errno) {
        die("cannot start a thread");
    }
    pthread_join(thread, NULL);
    return attempt.intercepted;
}

static void note_callback(uint32_t id, const CUpti_CallbackData *data, void *context) {
    (void)id, (void)data;
    *(bool *)context = true;
}

/* Tries a harmless call first. If callbacks have stopped coming, nothing would jump out of the call
 * under test, and it would really run with its made-up arguments. */
static bool callbacks_arrive(const Call *call) {
    bool arrived = false;
    int version = 0;
    intercept_next(call->domain, note_callback, &arrived);
    (void)(library_of(call) == DRIVER ? CU(cuDriverGetVersion, &version)
                                      : RT(cudaRuntimeGetVersion, &version));
    intercept_next(0, NULL, NULL);
    return arrived;
}

static bool is_dangerous(const Call *call) {
    for (size_t i = 0; i < COUNT_OF(dangerous_words); i++) {
        if (strstr(call->symbol, dangerous_words[i])) {
            return true;
        }
    }
    return false;
}

static void probe_call(Item *item) {
    const Call *call = item->subject;
    if (is_dangerous(call)) {
        conclude(item, NOT_CHECKED, "never called: it could do harm if it ran");
    } else if (!call->invoke) {
        conclude(item, NOT_CHECKED, "its arguments are too many or too large");
    } else if (!library_symbol(library_of(call), call->symbol)) {
        conclude(item, UNSUPPORTED, "the library does not export it");
    } else if (!intercept_open(item)) {
        return;
    } else if (!callbacks_arrive(call)) {
        conclude(item, NOT_CHECKED, "CUPTI delivers no callbacks here");
        item->cut_short = true;
    } else if (!intercepts(item, call)) {
        conclude(item, NOT_CHECKED, "it raises no callback");
    }
}

void list_parameter_checks(Checklist *checklist) {
    for (const Call *call = calls; call->symbol; call++) {
        Item item = {.group = "parameter structs", .probe = probe_call, .subject = call};
        item.needs = NEEDS_GPU | NEEDS_CUPTI | NEEDS_DRIVER << library_of(call);
        checklist_add(checklist, item, "%s", call->record);
    }
}
