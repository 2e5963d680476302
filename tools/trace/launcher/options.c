#include "launcher/options.h"

#include "common/filter.h"
#include "launcher/call.h"
#include "launcher/text.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

static const char help[] =
    "usage: cudesc-trace [OPTION]... -- COMMAND...\n"
    "Runs COMMAND and shows its CUDA calls, with their arguments. Exits as it did.\n"
    "\n"
    "  -o, --output FILE  write there, not to stderr; - is stdout\n"
    "  --json             JSON Lines, with process, thread, start and duration\n"
    "  --chrome           Chrome's trace format, for ui.perfetto.dev\n"
    "  --summary          only calls, errors and time per function\n"
    "  --only GLOB        only these functions (repeatable, or with commas)\n"
    "  --skip GLOB        not these functions (likewise)\n"
    "  --api NAME         only this API: driver or runtime\n"
    "  --failed           only calls that failed or never returned\n"
    "  --cupti FILE       the libcupti.so to use; default: the command's own\n"
    "  --version          name the CUDA release that this build decodes\n"
    "\n"
    "Examples:\n"
    "  cudesc-trace -- python train.py\n"
    "  cudesc-trace --only 'cudaMalloc*,cudaFree*' -- ./app\n"
    "  cudesc-trace --failed -- ./app\n"
    "  cudesc-trace --summary --api runtime -- python train.py\n"
    "  cudesc-trace --chrome -o trace.json -- python train.py\n";

static const struct option long_options[] = {
    {"output", required_argument, NULL, 'o'}, {"json", no_argument, NULL, 'j'},
    {"chrome", no_argument, NULL, 'c'},       {"summary", no_argument, NULL, 's'},
    {"only", required_argument, NULL, 'O'},   {"skip", required_argument, NULL, 'S'},
    {"api", required_argument, NULL, 'a'},    {"failed", no_argument, NULL, 'f'},
    {"cupti", required_argument, NULL, 'C'},  {"version", no_argument, NULL, 'V'},
    {"help", no_argument, NULL, 'h'},         {0},
};

#define REFUSE(...) (say(__VA_ARGS__), exit(EXIT_USAGE))

static bool matches_any_callback(const char *globs) {
    for (size_t i = 0; i < cudesc_callback_count; i++) {
        if (globs_match_callback(globs, cudesc_callbacks[i].name)) {
            return true;
        }
    }
    return false;
}

/* A name that is unknown here is not an error: the command's release may have it. */
static void add_globs(char *list, size_t capacity, const char *globs) {
    do {
        size_t used = strlen(list);
        int length = (int)strcspn(globs, ",");
        if ((size_t)snprintf(list + used, capacity - used, "%.*s,", length, globs) >=
            capacity - used) {
            REFUSE("too many names; use a glob such as 'cudaMem*'");
        }
        if (!matches_any_callback(list + used)) {
            say("warning: '%.*s' matches no function of CUDA " CUDESC_TOOLKIT_VERSION, length,
                globs);
        }
        globs += length;
    } while (*globs++);
}

static int parse_api(const char *name) {
    for (int domain = CUDESC_DOMAIN_DRIVER; domain <= CUDESC_DOMAIN_RUNTIME; domain++) {
        if (strcmp(name, api_name(domain)) == 0) {
            return domain;
        }
    }
    REFUSE("unknown API '%s'; --api takes driver or runtime", name);
}

/* The command may change its folder before it loads the file. */
static void set_cupti(Settings *settings, const char *path) {
    if (!realpath(path, settings->cupti)) {
        REFUSE("cannot use %s as CUPTI: %m", path);
    }
}

static void apply(Options *options, int option) {
    Settings *settings = &options->settings;
    switch (option) {
    case 'o':
        options->output = optarg;
        break;
    case 'j':
        options->json = true;
        break;
    case 'c':
        options->chrome = true;
        break;
    case 's':
        settings->summary = true;
        break;
    case 'O':
        add_globs(settings->filter.only, sizeof settings->filter.only, optarg);
        break;
    case 'S':
        add_globs(settings->filter.skip, sizeof settings->filter.skip, optarg);
        break;
    case 'a':
        settings->filter.domain = parse_api(optarg);
        break;
    case 'f':
        settings->failed_only = true;
        break;
    case 'C':
        set_cupti(settings, optarg);
        break;
    case 'V':
        puts("cudesc-trace for CUDA " CUDESC_TOOLKIT_VERSION);
        exit(EXIT_SUCCESS);
    case 'h':
        fputs(help, stdout);
        exit(EXIT_SUCCESS);
    default:
        REFUSE("see cudesc-trace --help");
    }
}

void options_parse(Options *options, int argc, char **argv) {
    *options =
        (Options){.settings = {.protocol = PROTOCOL_VERSION, .release = CUDESC_CUDA_VERSION}};
    argv[0] = "cudesc-trace"; /* for getopt's messages */
    for (int option; (option = getopt_long(argc, argv, "+o:h", long_options, NULL)) != -1;) {
        apply(options, option);
    }
    if (optind >= argc) {
        REFUSE("no command to run; try cudesc-trace -- ./app, or see cudesc-trace --help");
    }
    if (options->chrome && (options->json || options->settings.summary)) {
        REFUSE("--chrome is a format of its own; leave out --json and --summary");
    }
    options->settings.timed = options->json || options->chrome || options->settings.summary;
    options->command = argv + optind;
}
