/* The variants of callback::Params. */
#include "emit/rust/crate.h"

#include <inttypes.h>

void rust_callbacks(const Crate *crate, Printer *printer) {
    Scope variants = {.arena = crate->arena};
    for (size_t i = 0; i < crate->model->callbacks.count; i++) {
        const Callback *callback = &crate->model->callbacks.items[i];
        if (callback->params) {
            put(printer->out, printer->out->length ? "" : "callbacks! {\n");
            putf(printer->out, "    %d %" PRIu32 " => %s(%s),\n", (int)callback->domain,
                 callback->id, scope_invent(&variants, callback->name),
                 naming_of(&crate->names, &callback->params->decl)->name);
        }
    }
    put(printer->out, printer->out->length ? "}\n" : "");
}
