#include "launcher/signature.h"

#include "launcher/text.h"

#include <dlfcn.h>
#include <search.h>
#include <stdbool.h>
#include <stdlib.h>

typedef char *Demangle(const char *symbol, char *buffer, size_t *size, int *status);

static void *known;

/* The C++ library is loaded only when it is needed, so that the tracer runs without one. */
static char *demangle(const char *symbol) {
    static Demangle *function;
    static bool was_loaded;
    if (strncmp(symbol, "_Z", 2) != 0) {
        return NULL;
    }
    if (!was_loaded) {
        was_loaded = true;
        void *library = dlopen("libstdc++.so.6", RTLD_LAZY);
        function = library ? dlsym(library, "__cxa_demangle") : NULL;
        if (!function) {
            say("kernels' names stay mangled: %s", dlerror());
        }
    }
    int status;
    return function ? function(symbol, NULL, NULL, &status) : NULL;
}

/* Where the parentheses that end `name` open; NULL if it does not end in any. */
static const char *parameter_list(const char *name) {
    int depth = 0;
    for (const char *at = strchr(name, '\0'); at-- > name;) {
        depth += (*at == ')') - (*at == '(');
        if (depth <= 0) {
            return *at == '(' ? at : NULL;
        }
    }
    return NULL;
}

static void add_type(Signature *signature, const char *start, const char *end) {
    start += strspn(start, " ");
    if (start < end) { /* an empty template pack leaves a comma behind */
        size_t count = signature->type_count++;
        signature->types = allocated(reallocarray(signature->types, count + 1, sizeof(char *)));
        signature->types[count] = allocated(strndup(start, end - start));
    }
}

static void split_types(Signature *signature, const char *list) {
    int depth = 0;
    const char *start = list + 1;
    for (const char *at = list; *at; at++) {
        depth += (strchr("(<[{", *at) != NULL) - (strchr(")>]}", *at) != NULL);
        if ((depth == 1 && *at == ',') || !at[1]) {
            add_type(signature, start, at);
            start = at + 1;
        }
    }
}

static int by_symbol(const void *a, const void *b) {
    return strcmp(((const Signature *)a)->symbol, ((const Signature *)b)->symbol);
}

const Signature *signature_of(const char *symbol, size_t length) {
    Signature key = {.symbol = allocated(strndup(symbol, length))};
    Signature **found = tfind(&key, &known, by_symbol);
    if (found) {
        free(key.symbol);
        return *found;
    }
    Signature *signature = allocated(malloc(sizeof key));
    *signature = key;
    signature->demangled = demangle(key.symbol);
    const char *list = signature->demangled ? parameter_list(signature->demangled) : NULL;
    if (list) {
        split_types(signature, list);
    }
    return *(Signature **)allocated(tsearch(signature, &known, by_symbol));
}

static void free_signature(void *item) {
    Signature *signature = item;
    for (size_t i = 0; i < signature->type_count; i++) {
        free(signature->types[i]);
    }
    free(signature->types);
    free(signature->demangled);
    free(signature->symbol);
    free(signature);
}

void signatures_free(void) {
    tdestroy(known, free_signature);
    known = NULL;
}
