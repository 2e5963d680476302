/* Turns the ledger of a program's calls into the items of a report. */
#include "program.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp((*(Row *const *)a)->name, (*(Row *const *)b)->name);
}

/* A function's row notes its family. */
static bool is_of_family(const Row *row, const Row *other) {
    return row->counts[STARTED] && strcmp(row->notes[STARTED], other->notes[STARTED]) == 0;
}

/* The forms of one function, such as cuMemcpy and cuMemcpy_ptds, count as one. */
static void add_function(Checklist *checklist, Row *const *rows, size_t count, const Row *first,
                         bool has_crashed) {
    Item item = {.group = "functions"};
    for (size_t i = 0; i < count; i++) {
        if (is_of_family(rows[i], first) && rows[i]->counts[SUCCEEDED]) {
            item.status = VERIFIED;
            remark(&item, "%s %" PRIu64, rows[i]->name, rows[i]->counts[SUCCEEDED]);
        }
    }
    if (item.status != VERIFIED) {
        conclude(&item, NOT_CHECKED, "no call of it succeeded");
    }
    for (size_t i = 0; has_crashed && i < count; i++) {
        if (is_of_family(rows[i], first) && rows[i]->counts[STARTED] > rows[i]->counts[RETURNED]) {
            conclude(&item, MISMATCH, "the program crashed during a call of it");
        }
    }
    checklist_add(checklist, item, "%s", first->notes[STARTED]);
}

static void add_parameter(Checklist *checklist, const Row *row) {
    Item item = {.group = "pointers"};
    if (row->counts[MISMATCHED]) {
        conclude(&item, MISMATCH, "%s", row->notes[MISMATCHED]);
    } else if (row->counts[COPIED]) {
        conclude(&item, VERIFIED, "%s", row->notes[COPIED]);
        if (row->counts[UNCHECKED]) {
            remark(&item, "but not checked %" PRIu64 " of %" PRIu64 " times: %s",
                   row->counts[UNCHECKED], row->counts[UNCHECKED] + row->counts[COPIED],
                   row->notes[UNCHECKED]);
        }
    } else {
        conclude(&item, NOT_CHECKED, "%s", row->notes[UNCHECKED]);
    }
    checklist_add(checklist, item, "%s", row->name);
}

void list_findings(Checklist *checklist, Ledger *ledger, bool has_crashed) {
    static Row *rows[LEDGER_ROWS];
    size_t count = 0;
    for (Row *row = ledger->rows; row < ledger->rows + LEDGER_ROWS; row++) {
        if (row->hash) {
            rows[count++] = row;
        }
    }
    qsort(rows, count, sizeof *rows, compare_names);
    for (size_t i = 0; i < count; i++) {
        size_t first = 0;
        while (first < i && !is_of_family(rows[first], rows[i])) {
            first++;
        }
        if (first == i && rows[i]->counts[STARTED]) {
            add_function(checklist, rows, count, rows[i], has_crashed);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (strchr(rows[i]->name, '.')) {
            add_parameter(checklist, rows[i]);
        }
    }
    if (ledger->overflowed) {
        Item item = {
            .group = "pointers", .cut_short = true, .detail = "there were too many to note"};
        checklist_add(checklist, item, "the rest");
    }
}
