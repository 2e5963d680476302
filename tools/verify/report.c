#include "report.h"

#include "cudesc.h"

#include <stdio.h>
#include <string.h>

enum { NAMES_SHOWN = 3 };

static const Status columns[STATUS_COUNT] = {VERIFIED, MISMATCH, UNSUPPORTED, NOT_CHECKED};
static const char *const words[STATUS_COUNT] = {"not checked", "verified", "mismatch",
                                                "unsupported"};
static const char *const keys[STATUS_COUNT] = {"not_checked", "verified", "mismatch",
                                               "unsupported"};

static bool found_values(const Item *item) {
    return item->is_search && item->status == VERIFIED && item->detail[0];
}

/* "13.0", or NULL if unknown; valid until the next call. */
static const char *release(int version) {
    static char text[32];
    snprintf(text, sizeof text, "%d.%d", version / 1000, version % 1000 / 10);
    return version ? text : NULL;
}

static void print_heading(const Machine *machine) {
    printf("Descriptors of CUDA %s on %s",
           CUDESC_CUDA_VERSION ? CUDESC_TOOLKIT_VERSION : "(no release)",
           machine->met & NEEDS_GPU ? machine->gpu : "a machine with no usable GPU");
    if (machine->driver_version) {
        printf(", driver for %s", release(machine->driver_version));
    }
    if (machine->runtime_version) {
        printf(", runtime %s", release(machine->runtime_version));
    }
    printf("\n\n%-30s", "");
    for (size_t i = 0; i < STATUS_COUNT; i++) {
        printf("%13s", words[columns[i]]);
    }
    putchar('\n');
}

static void print_row(const Checklist *checklist, const char *group) {
    printf("%-30s", group ? group : "total");
    for (size_t i = 0; i < STATUS_COUNT; i++) {
        printf("%13zu", count_items(checklist, group, columns[i]));
    }
    putchar('\n');
}

static bool same_outcome(const Item *a, const Item *b) {
    return !a->is_search && a->status == b->status && strcmp(a->detail, b->detail) == 0;
}

/* Prints a reason and the items that share it, unless an earlier item has done so. */
static void print_reason(const Checklist *checklist, const Item *item) {
    size_t count = 0;
    for (const Item *other = checklist->items; other < checklist->items + checklist->count;
         other++) {
        if (!same_outcome(other, item)) {
            continue;
        }
        if (other < item) {
            return;
        }
        if (count == 0) {
            printf("  %s\n      %s", item->detail, item->name);
        } else if (count < NAMES_SHOWN || item->status == MISMATCH) {
            printf(", %s", other->name);
        }
        count++;
    }
    if (count > NAMES_SHOWN && item->status != MISMATCH) {
        printf(" and %zu more", count - NAMES_SHOWN);
    }
    putchar('\n');
}

static void print_section(const Checklist *checklist, Status status, const char *title) {
    if (count_items(checklist, NULL, status)) {
        printf("\n%s:\n", title);
    }
    for (const Item *item = checklist->items; item < checklist->items + checklist->count; item++) {
        if (!item->is_search && item->status == status) {
            print_reason(checklist, item);
        }
    }
}

void report_text(const Checklist *checklist, const Machine *machine) {
    const Item *end = checklist->items + checklist->count;
    print_heading(machine);
    for (const Item *item = checklist->items; item < end; item++) {
        if (starts_group(checklist, item)) {
            print_row(checklist, item->group);
        }
    }
    print_row(checklist, NULL);
    print_section(checklist, UNSUPPORTED, "Unsupported here");
    print_section(checklist, NOT_CHECKED, "Not checked");
    const char *title = "\nKnown to CUDA, and not in the header:\n";
    for (const Item *item = checklist->items; item < end; item++) {
        if (found_values(item)) {
            printf("%s  %s: %s\n", title, item->name, item->detail);
            title = "";
        }
    }
    print_section(checklist, MISMATCH, "Mismatches");
}

/* Prints a JSON member. The descriptors' formatter escapes the text, given a field that describes
 * it as a string. */
static void print_member(const char *before, const char *key, const char *text) {
    static const cudesc_type character = {.name = "char", .size = 1, .kind = CUDESC_KIND_INT};
    static const cudesc_type string = {
        .name = "char *", .size = sizeof text, .kind = CUDESC_KIND_POINTER, .target = &character};
    static const cudesc_meaning meaning = {.role = CUDESC_ROLE_STRING};
    static const cudesc_field field = {.name = "", .type = &string, .meaning = &meaning};
    char quoted[8192];
    cudesc_format_field(quoted, sizeof quoted, &field, &text,
                        &(cudesc_format_options){.json = true, .depth = 1});
    printf("%s\"%s\": %s", before, key, quoted);
}

static void print_items(const Checklist *checklist, bool searches) {
    const char *before = "\n    {";
    for (const Item *item = checklist->items; item < checklist->items + checklist->count; item++) {
        if (searches ? !found_values(item) : item->is_search) {
            continue;
        }
        print_member(before, "group", item->group);
        print_member(", ", "name", item->name);
        if (!searches) {
            print_member(", ", "status", keys[item->status]);
        }
        print_member(", ", "detail", item->detail);
        putchar('}');
        before = ",\n    {";
    }
}

void report_json(const Checklist *checklist, const Machine *machine) {
    print_member("{\n  ", "toolkit", release(CUDESC_CUDA_VERSION));
    print_member(",\n  ", "gpu", machine->met & NEEDS_GPU ? machine->gpu : NULL);
    print_member(",\n  ", "driver", release(machine->driver_version));
    print_member(",\n  ", "runtime", release(machine->runtime_version));
    printf(",\n  \"totals\": {");
    for (size_t i = 0; i < STATUS_COUNT; i++) {
        printf("%s\"%s\": %zu", i ? ", " : "", keys[columns[i]],
               count_items(checklist, NULL, columns[i]));
    }
    printf("},\n  \"items\": [");
    print_items(checklist, false);
    printf("\n  ],\n  \"undeclared\": [");
    print_items(checklist, true);
    printf("\n  ]\n}\n");
}
