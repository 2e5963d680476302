/* cudesc diff */
#include "diff/diff.h"
#include "base/file.h"
#include "cli/command.h"
#include "cli/input.h"

#include <stdio.h>

static const char USAGE[] =
    "usage: cudesc diff OLD NEW [OPTIONS]\n"
    "\n"
    "Says what changes from OLD to NEW, and what that breaks. Each is a toolkit's\n"
    "folder or a cudesc.json. Exits 1 if any change is breaking.\n"
    "\n"
    "  --api LIST    default driver,runtime,cupti, or those that a cudesc.json holds\n"
    "  --only GLOB   just these, by any name, and what they need (repeatable)\n"
    "  --json        list every change as JSON\n"
    "\n"
    "Examples:\n"
    "  cudesc diff /usr/local/cuda-12.9 /usr/local/cuda-13.0\n"
    "  cudesc diff descriptors/cudesc.json /usr/local/cuda --only 'cuMem*'\n";

enum { OPTION_JSON = FIRST_COMMAND_OPTION };
enum { OLD_SIDE, NEW_SIDE, SIDES };

typedef struct {
    InputOptions input;
    bool json, help;
} DiffOptions;

static Status read_options(Arena *arena, int argc, char **argv, DiffOptions *options,
                           Error *error) {
    static const struct option long_options[] = {
        {"api", required_argument, NULL, OPTION_API},
        {"only", required_argument, NULL, OPTION_ONLY},
        {"json", no_argument, NULL, OPTION_JSON},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    for (int code; (code = getopt_long(argc, argv, ":h", long_options, NULL)) != -1;) {
        if (code == OPTION_JSON) {
            options->json = true;
        } else if (code == 'h') {
            options->help = true;
        } else if (!input_option(arena, &options->input, code, optarg)) {
            return option_error(code, argv, error);
        }
    }
    return STATUS_DONE;
}

/* When the other side is a cudesc.json, a toolkit is parsed with that file's APIs, defines and
 * target. Otherwise differences in those options would be reported as changes. */
static Model *load_side(Arena *arena, const char *path, const StringList *apis, const Model *other,
                        Error *error) {
    InputOptions input = {.apis = *apis, .no_docs = true};
    if (!is_folder(path)) {
        input.from = path;
        return input_load(arena, &input, NULL, error);
    }
    input.toolkit = path;
    if (other) {
        input.apis = apis->count ? *apis : other->apis;
        input.defines = other->defines;
        input.target = other->target;
    }
    return input_load(arena, &input, NULL, error);
}

static bool load_sides(Arena *arena, char **paths, const StringList *apis, Model **models,
                       Error *error) {
    int first = is_folder(paths[OLD_SIDE]) && !is_folder(paths[NEW_SIDE]) ? NEW_SIDE : OLD_SIDE;
    models[first] = load_side(arena, paths[first], apis, NULL, error);
    if (!models[first]) {
        return false;
    }
    const Model *guide = is_folder(paths[first]) ? NULL : models[first];
    models[!first] = load_side(arena, paths[!first], apis, guide, error);
    return models[!first];
}

static void warn_if_unlike(Arena *arena, const Model *old, const Model *new) {
    const char *old_apis = strings_join(arena, &old->apis, ",");
    const char *new_apis = strings_join(arena, &new->apis, ",");
    if (!text_equal(old_apis, new_apis)) {
        warning("the two sides hold different APIs, '%s' and '%s': choose some with --api",
                old_apis, new_apis);
    }
    if (!text_equal(old->target, new->target)) {
        warning("the two sides are for different targets, %s and %s", old->target, new->target);
    }
}

static const char *title(const Model *model, const Model *other, const char *path) {
    return model->toolkit_version && !text_equal(model->toolkit_version, other->toolkit_version)
               ? arena_format(model->arena, "CUDA %s", model->toolkit_version)
               : path;
}

static Status compare(Arena *arena, char **paths, const DiffOptions *options, Error *error) {
    Model *models[SIDES];
    Diff diff;
    if (!load_sides(arena, paths, &options->input.apis, models, error) ||
        !diff_models(models[OLD_SIDE], models[NEW_SIDE], &options->input.only, &diff, error)) {
        return STATUS_BAD_INPUT;
    }
    warn_if_unlike(arena, models[OLD_SIDE], models[NEW_SIDE]);
    Screen screen = screen_new();
    if (options->json) {
        diff_report_as_json(&screen.text, &diff);
    } else {
        diff_report(&screen, &diff, title(models[OLD_SIDE], models[NEW_SIDE], paths[OLD_SIDE]),
                    title(models[NEW_SIDE], models[OLD_SIDE], paths[NEW_SIDE]));
    }
    if (!screen_print(&screen, error)) {
        return STATUS_BAD_INPUT;
    }
    return diff.breaking_count ? STATUS_NO : STATUS_DONE;
}

Status command_diff(Arena *arena, int argc, char **argv, Error *error) {
    DiffOptions options = {0};
    if (read_options(arena, argc, argv, &options, error) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    if (options.help) {
        fputs(USAGE, stdout);
        return STATUS_DONE;
    }
    if (argc - optind != SIDES) {
        error_set(error, "diff takes OLD and NEW: see `cudesc diff --help`");
        return STATUS_BAD_INPUT;
    }
    return compare(arena, argv + optind, &options, error);
}
