/* Prints the callbacks: those of the newest release in the public table, and the rest in another.
 * One that is the same in a run of releases is printed once. */
#include "emit/c/tables.h"

#include <inttypes.h>

typedef struct {
    const Callback *callback;
    const char *members;
    Ages ages;
} CallbackRow;

typedef LIST(CallbackRow *) CallbackRows;

static const char *members_of(Tables *tables, const Callback *callback) {
    Buffer out = {0};
    putf(&out, ".domain = %d, .id = %" PRIu32, (int)callback->domain, callback->id);
    put_string_member(&out, tables, "name", callback->name);
    put_string_member(&out, tables, "function", callback->function);
    put_string_member(&out, tables, "family", callback->form.family);
    put_string_member(&out, tables, "versioned", callback->form.versioned);
    if (callback->params) {
        put(&out, ", .params = ");
        put_address_of(&out, tables, &callback->params->decl);
    }
    if (callback->returns) {
        putf(&out, ", .returns = &%s", define_type(tables, callback->returns));
    }
    return buffer_finish(&out, tables->arena);
}

static int compare_rows(const void *left, const void *right) {
    const CallbackRow *a = *(const CallbackRow *const *)left;
    const CallbackRow *b = *(const CallbackRow *const *)right;
    if (a->callback->domain != b->callback->domain) {
        return (int)a->callback->domain - (int)b->callback->domain;
    }
    if (a->callback->id != b->callback->id) {
        return a->callback->id < b->callback->id ? -1 : 1;
    }
    return (a->ages.first > b->ages.first) - (a->ages.first < b->ages.first);
}

static void put_rows(Buffer *out, CallbackRows *rows, const char *stem) {
    LIST_SORT(rows, compare_rows);
    putf(out, "\nconst size_t cudesc_%s_count = %zu;\n", stem, rows->count);
    putf(out, "const cudesc_callback cudesc_%ss[] = {\n", stem);
    for (size_t i = 0; i < rows->count; i++) {
        const CallbackRow *row = rows->items[i];
        putf(out, "    {%s", row->members);
        if (row->ages.last > 0) {
            putf(out, ", .ages = {%zu, %zu}", row->ages.first, row->ages.last);
        }
        put(out, "},\n");
    }
    put(out, "    {.name = NULL}};\n\n");
}

void put_callbacks(Tables *tables) {
    CallbackRows newest = {0};
    CallbackRows older = {0};
    Map latest = {0}; /* by their members */
    for (size_t age = 0; age < tables->releases->count; age++) {
        turn_to_release(tables, age);
        for (size_t i = 0; i < tables->model->callbacks.count; i++) {
            const Callback *callback = &tables->model->callbacks.items[i];
            const char *members = members_of(tables, callback);
            CallbackRow *row = map_get(&latest, members);
            if (!row || row->ages.last + 1 < age) {
                row = NEW(tables->arena, CallbackRow);
                *row = (CallbackRow){.callback = callback, .members = members, .ages.first = age};
                CallbackRows *rows = age ? &older : &newest;
                LIST_PUSH(tables->arena, rows, row);
                map_put(tables->arena, &latest, members, row);
            }
            row->ages.last = age;
        }
    }
    put_rows(tables->out, &newest, "callback");
    put_rows(tables->out, &older, "older_callback");
}
