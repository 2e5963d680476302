/* Makes cuGetProcAddress give the shim's symbols. Written by cudesc: do not edit.
 *
 * The real driver is asked first, so the version and the flags mean what they mean to that driver,
 * older or newer. Its answer is the address of one of its exports. If the shim knows which, the
 * program gets the shim's export of that name, and otherwise the driver's own. */
#include "shim.h"

#include <stdio.h>
#include <string.h>

/* The first form lacks the last parameter. Passing it one more does no harm. */
typedef int ProcAddress(const char *family, Code *found, int version, uint64_t flags, void *status);

/* Two exports may share an address, and then the family that was asked for decides. */
static const Symbol *symbol_at(const Library *library, Code address, const char *family) {
    const Symbol *best = NULL;
    for (size_t i = 0; i < library->symbol_count; i++) {
        const Symbol *symbol = library->symbols[i];
        if ((symbol->address == address || symbol->stub == address) &&
            (!best || (strcmp(symbol->family, family) == 0 && !best->hook))) {
            best = symbol;
        }
    }
    return best;
}

static bool is_hooked(const Library *library, const char *family) {
    for (size_t i = 0; i < library->symbol_count; i++) {
        if (library->symbols[i]->hook && strcmp(library->symbols[i]->family, family) == 0) {
            return true;
        }
    }
    return false;
}

static int ask(const char *form, const char *family, Code *found, int version, uint64_t flags,
               void *status) {
    const Symbol *asked = cudesc_symbol_named(form);
    int result = ((ProcAddress *)asked->address)(family, found, version, flags, status);
    if (result != 0 || !*found) {
        return result;
    }
    const Symbol *symbol = symbol_at(asked->library, *found, family);
    if (symbol) {
        *found = symbol->stub;
    } else if (is_hooked(asked->library, family)) {
        fprintf(stderr,
                "cudesc shim: the driver has a form of %s for version %d that goes past the hooks; "
                "generate the shim for a newer release\n",
                family, version);
    }
    return result;
}

static int first_form(const char *family, Code *found, int version, uint64_t flags) {
    return ask("cuGetProcAddress", family, found, version, flags, NULL);
}

static int second_form(const char *family, Code *found, int version, uint64_t flags, void *status) {
    return ask("cuGetProcAddress_v2", family, found, version, flags, status);
}

Code cudesc_proc_address_wrapper(const Symbol *symbol) {
    if (strcmp(symbol->name, "cuGetProcAddress") == 0) {
        return (Code)first_form;
    }
    return strcmp(symbol->name, "cuGetProcAddress_v2") == 0 ? (Code)second_form : NULL;
}
