/* cudesc-verify: checks descriptors against the CUDA libraries and the GPU of this machine. */
#include "report.h"
#include "runner.h"

#include <stdio.h>
#include <string.h>

enum { EXIT_MISMATCH = 1, EXIT_TROUBLE = 2, EXIT_NO_GPU = 77 };

/* A whole run is documented to take 15 seconds at most. This leaves one for the report. */
enum { SECONDS = 14 };

static const char help[] =
    "usage: cudesc-verify [--json]\n"
    "\n"
    "Checks the descriptors that it was built from against live CUDA calls: names, attributes,\n"
    "activity records and callback parameter structs. It uses the first visible GPU for at most\n"
    "15 seconds, allocates at most 64 MiB, and never resets a device.\n"
    "\n"
    "  --json    print every item, in place of the summary\n"
    "  --help    print this\n"
    "\n"
    "CUDA's libraries are looked for on the loader's path, in CUDA_HOME and CUDA_PATH, in the\n"
    "toolkit that it was built with, and in /usr/local/cuda.\n"
    "\n"
    "Exit status: 0 no mismatch; 1 a mismatch; 2 bad usage, or a missing library, a crash or a\n"
    "hang left something unchecked; 77 no GPU, and no mismatch in the checks that need none.\n"
    "\n"
    "Examples:\n"
    "  CUDA_VISIBLE_DEVICES=1 cudesc-verify\n"
    "  cudesc-verify --json | jq '.items[] | select(.status != \"verified\")'\n";

static int exit_status(const Checklist *checklist, const Machine *machine) {
    if (count_items(checklist, NULL, MISMATCH)) {
        return EXIT_MISMATCH;
    }
    if (machine->no_gpu[0]) {
        return EXIT_NO_GPU;
    }
    for (size_t i = 0; i < checklist->count; i++) {
        if (checklist->items[i].cut_short) {
            fprintf(stderr, "cudesc-verify: not all was checked; first, %s: %s\n",
                    checklist->items[i].name, checklist->items[i].detail);
            return EXIT_TROUBLE;
        }
    }
    if (!count_items(checklist, NULL, VERIFIED)) {
        fputs("cudesc-verify: nothing here can be checked live: generate with more of the driver, "
              "runtime and cupti APIs\n",
              stderr);
        return EXIT_TROUBLE;
    }
    return 0;
}

int main(int argc, char **argv) {
    bool json = false;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(help, stdout);
            return 0;
        }
        if (strcmp(argv[i], "--json") != 0) {
            fprintf(stderr, "cudesc-verify: unknown argument '%s'; see --help\n", argv[i]);
            return EXIT_TROUBLE;
        }
        json = true;
    }
    Checklist checklist;
    Machine machine;
    checklist_open(&checklist);
    list_all_checks(&checklist);
    run_checklist(&checklist, SECONDS, &machine);
    (json ? report_json : report_text)(&checklist, &machine);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        die("cannot write the report");
    }
    int status = exit_status(&checklist, &machine);
    checklist_close(&checklist);
    return status;
}
