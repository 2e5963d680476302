/* Runs libclang, and reads what it says about the whole translation unit. */
#include "parse/parser.h"

enum { MOST_ERRORS_SHOWN = 5 };

const char *clang_text(Arena *arena, CXString string) {
    const char *text = clang_getCString(string);
    const char *copy = arena_copy(arena, text ? text : "");
    clang_disposeString(string);
    return copy;
}

const char *cursor_name(Parser *parser, CXCursor cursor) {
    return clang_text(parser->model->arena, clang_getCursorSpelling(cursor));
}

const char *libclang_version(Arena *arena) {
    return clang_text(arena, clang_getClangVersion());
}

bool parse_unit(Parser *parser, const char *text, unsigned options) {
    clang_disposeTranslationUnit(parser->unit);
    parser->unit = NULL;
    parser->files = (Map){0};

    StringList arguments = clang_arguments(&parser->scratch, parser->request);
    struct CXUnsavedFile input = {.Filename = INPUT_NAME, .Contents = text, .Length = strlen(text)};
    UnsavedFiles files = {0};
    LIST_PUSH(&parser->scratch, &files, input);
    add_files_in_memory(&parser->scratch, parser->request, &files);
    enum CXErrorCode code = clang_parseTranslationUnit2(
        parser->index, INPUT_NAME, arguments.items, (int)arguments.count, files.items,
        (unsigned)files.count, options, &parser->unit);
    if (code == CXError_Success) {
        return true;
    }
    if (code != CXError_Crashed && parser->request->target) {
        return FAIL(parser->error,
                    "libclang does not know the target '%s'; try x86_64-linux-gnu, "
                    "aarch64-linux-gnu or x86_64-pc-windows-msvc",
                    parser->request->target);
    }
    return FAIL(parser->error, "libclang could not read the headers (its error %d)", code);
}

static void put_diagnostic(Parser *parser, Buffer *out, CXDiagnostic diagnostic) {
    unsigned style = CXDiagnostic_DisplaySourceLocation | CXDiagnostic_DisplayColumn;
    const char *text = clang_text(&parser->scratch, clang_formatDiagnostic(diagnostic, style));
    if (strstr(text, "note: in file included from " INPUT_NAME)) {
        return;
    }
    if (starts_with(text, INPUT_NAME ":")) {
        text = strchr(text, ' ') + 1; /* a place that the user cannot open */
    }
    putf(out, "\n%s", starts_with(text, "./") ? text + 2 : text);
}

static const char *advice_on(const ParseRequest *request, const char *messages) {
    if (strstr(messages, "'crt/")) {
        return "\nThe toolkit lacks crt/, a separate package: install nvidia-cuda-crt or cuda-crt.";
    }
    if (!strstr(messages, "file not found")) {
        return "";
    }
    return request->target
               ? "\nName its folder with -I; --target needs that target's C library headers."
               : "\nName its folder with -I, or a CUDA toolkit with --toolkit.";
}

bool check_diagnostics(Parser *parser) {
    Buffer messages = {0};
    unsigned errors = 0;
    for (unsigned i = 0, count = clang_getNumDiagnostics(parser->unit); i < count; i++) {
        CXDiagnostic diagnostic = clang_getDiagnostic(parser->unit, i);
        if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error &&
            errors++ < MOST_ERRORS_SHOWN) {
            put_diagnostic(parser, &messages, diagnostic);
            CXDiagnosticSet notes = clang_getChildDiagnostics(diagnostic);
            if (clang_getNumDiagnosticsInSet(notes) > 0) {
                put_diagnostic(parser, &messages, clang_getDiagnosticInSet(notes, 0));
            }
        }
        clang_disposeDiagnostic(diagnostic);
    }
    if (errors > MOST_ERRORS_SHOWN) {
        putf(&messages, "\n...and %u more errors", errors - MOST_ERRORS_SHOWN);
    }
    const char *text = buffer_finish(&messages, &parser->scratch);
    return errors == 0 || FAIL(parser->error, "the headers do not compile as C:%s%s", text,
                               advice_on(parser->request, text));
}

/* The vendor and the MSVC version tell how libclang was built, not what the target is. */
static const char *normal_triple(Arena *arena, const char *triple) {
    int arch_length = (int)strcspn(triple, "-");
    const char *system = triple[arch_length] ? strchr(triple + arch_length + 1, '-') : NULL;
    if (system && starts_with(system, "-linux")) {
        return arena_format(arena, "%.*s-unknown%s", arch_length, triple, system);
    }
    if (system && starts_with(system, "-windows")) {
        return arena_format(arena, "%.*s-pc%.*s", arch_length, triple,
                            (int)strcspn(system, "0123456789"), system);
    }
    return triple;
}

bool parse_target(Parser *parser) {
    static const char *const little_endian[] = {"x86_64-", "aarch64-", "arm64-", "powerpc64le-",
                                                "riscv64-"};
    Arena *arena = parser->model->arena;
    CXTargetInfo info = clang_getTranslationUnitTargetInfo(parser->unit);
    const char *triple = normal_triple(arena, clang_text(arena, clang_TargetInfo_getTriple(info)));
    bool is_64_bit = clang_TargetInfo_getPointerWidth(info) == POINTER_SIZE * 8;
    clang_TargetInfo_dispose(info);
    parser->model->target = triple;
    for (size_t i = 0; is_64_bit && i < COUNT_OF(little_endian); i++) {
        if (starts_with(triple, little_endian[i])) {
            return true;
        }
    }
    return FAIL(parser->error, "the target %s is not one of CUDA's 64-bit little-endian hosts",
                triple);
}
