/* cudesc show */
#include "show/show.h"
#include "cli/command.h"
#include "cli/input.h"

#include <stdio.h>

static const char USAGE[] =
    "usage: cudesc show NAME [VALUE] [OPTIONS]\n"
    "\n"
    "Describes an enum, record, typedef, function, constant, enumerator or callback.\n"
    "With a VALUE, says what the enum NAME calls it. Exits 1 if there is no answer.\n"
    "\n"
    "  --json             answer as JSON\n"
    "  --all-symbols      also the older and per-thread forms of functions\n"
    "  --no-docs          leave out the headers' comments\n"
    "  --toolkit DIR      default: CUDA_HOME, CUDA_PATH, nvcc, the usual places\n"
    "  --api LIST         default driver,runtime,cupti; `all` is every API there is\n"
    "  --header FILE      look in your own header (repeatable)\n"
    "  --from FILE.json   look in a cudesc.json, in place of headers\n"
    "  -I DIR, -D NAME[=V], --target TRIPLE, --only GLOB, --annotations FILE\n"
    "                     as for `cudesc generate`\n"
    "\n"
    "Examples:\n"
    "  cudesc show cudaDeviceProp\n"
    "  cudesc show CUresult 700\n"
    "  cudesc show CUevent_flags 0x3\n"
    "  cudesc show cublasSgemm --api cublas\n";

enum { OPTION_JSON = FIRST_COMMAND_OPTION };

typedef struct {
    InputOptions input;
    StringList operands;
    bool json, help;
} ShowOptions;

/* getopt takes the VALUE -25 for the option -2 with the argument 5. So each digit is declared as
 * an option, and the whole word is then taken from argv. */
#define NEGATIVE_NUMBERS "0::1::2::3::4::5::6::7::8::9::"

static Status read_options(Arena *arena, int argc, char **argv, ShowOptions *options,
                           Error *error) {
    static const struct option long_options[] = {
        INPUT_LONG_OPTIONS,
        {"json", no_argument, NULL, OPTION_JSON},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    const char *short_options = INPUT_SHORT_OPTIONS "h" NEGATIVE_NUMBERS;
    const char *negative = NULL;
    for (int code; (code = getopt_long(argc, argv, short_options, long_options, NULL)) != -1;) {
        if (code == OPTION_JSON) {
            options->json = true;
        } else if (code == 'h') {
            options->help = true;
        } else if (code >= '0' && code <= '9' && !negative) {
            negative = argv[optind - 1];
        } else if (!input_option(arena, &options->input, code, optarg)) {
            return option_error(code, argv, error);
        }
    }
    for (int i = optind; i < argc; i++) {
        LIST_PUSH(arena, &options->operands, argv[i]);
    }
    if (negative) {
        LIST_PUSH(arena, &options->operands, negative);
    }
    return STATUS_DONE;
}

static Status no_such_name(const Model *model, const InputOptions *input, const char *name) {
    fprintf(stderr, "cudesc: nothing is named '%s'\n", name);
    StringList similar = find_similar(model, name);
    if (similar.count) {
        fprintf(stderr, "Did you mean:\n  %s\n", strings_join(model->arena, &similar, "\n  "));
    }
    if (!input->from && !input->headers.count && !input->apis.count) {
        fputs("To look in the toolkit's other libraries too, add --api all.\n", stderr);
    }
    return STATUS_NO;
}

static const Enum *find_enum(const MatchList *matches) {
    for (size_t i = 0; i < matches->count; i++) {
        const Decl *decl = matches->items[i].enumerator ? NULL : matches->items[i].decl;
        if (decl && decl->kind == DECL_TYPEDEF) {
            const Type *type = type_resolve(((const Typedef *)decl)->type);
            decl = type->kind == TYPE_ENUM ? type->decl : NULL;
        }
        if (decl && (decl->kind == DECL_ENUM || decl->kind == DECL_GROUP)) {
            return (const Enum *)decl;
        }
    }
    return NULL;
}

static Status answer_value(Arena *arena, const ShowOptions *options, const Enum *enumeration,
                           Error *error) {
    if (!enumeration) {
        error_set(error, "%s is not an enum, so it takes no VALUE", options->operands.items[0]);
        return STATUS_BAD_INPUT;
    }
    Decoded decoded;
    if (!decode_value(arena, enumeration, options->operands.items[1], &decoded, error)) {
        return STATUS_BAD_INPUT;
    }
    Screen screen = screen_new();
    if (options->json) {
        show_decoded_as_json(&screen.text, &decoded);
    } else {
        show_decoded(&screen, arena, &decoded);
    }
    if (!screen_print(&screen, error)) {
        return STATUS_BAD_INPUT;
    }
    if (!decoded.is_known) {
        fprintf(stderr, "cudesc: %s has no name for %s%s\n", enumeration->decl.name,
                decoded.parts.count ? "some bits of " : "", options->operands.items[1]);
    }
    return decoded.is_known ? STATUS_DONE : STATUS_NO;
}

static Status answer(const Model *model, const ShowOptions *options, Error *error) {
    MatchList matches = find_matches(model, options->operands.items[0]);
    if (!matches.count) {
        return no_such_name(model, &options->input, options->operands.items[0]);
    }
    if (options->operands.count > 1) {
        return answer_value(model->arena, options, find_enum(&matches), error);
    }
    Screen screen = screen_new();
    if (options->json) {
        show_matches_as_json(&screen.text, model, &matches);
    } else {
        show_matches(&screen, model, &matches);
    }
    return screen_print(&screen, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}

Status command_show(Arena *arena, int argc, char **argv, Error *error) {
    ShowOptions options = {0};
    if (read_options(arena, argc, argv, &options, error) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    if (options.help) {
        fputs(USAGE, stdout);
        return STATUS_DONE;
    }
    if (options.operands.count < 1 || options.operands.count > 2) {
        error_set(error, "show takes a NAME and at most one VALUE: see `cudesc show --help`");
        return STATUS_BAD_INPUT;
    }
    options.input.sought = options.operands.items[0];
    const Model *model = input_load(arena, &options.input, NULL, error);
    return model ? answer(model, &options, error) : STATUS_BAD_INPUT;
}
