/* Finds which of the C library's headers provides each type that comes from it.
 *
 * Most are defined in a file that programs must not include. So this follows the chain of includes
 * outward from that file to the first public header: `struct timeval` is in
 * bits/types/struct_timeval.h, which sys/time.h included. */
#include "model/syntax.h"
#include "parse/parser.h"

static const char public_headers[] =
    "sys/*.h net/*.h netinet/*.h netpacket/*.h arpa/*.h aio.h aliases.h ar.h argp.h complex.h "
    "dirent.h dlfcn.h elf.h fcntl.h fenv.h fstab.h fts.h ftw.h getopt.h glob.h grp.h gshadow.h "
    "ifaddrs.h inttypes.h langinfo.h link.h locale.h malloc.h math.h mcheck.h mntent.h mqueue.h "
    "netdb.h nl_types.h obstack.h poll.h printf.h pthread.h pwd.h regex.h resolv.h sched.h "
    "search.h "
    "semaphore.h setjmp.h shadow.h signal.h spawn.h stdatomic.h stdint.h stdio.h stdlib.h string.h "
    "strings.h termios.h threads.h time.h ttyent.h uchar.h ucontext.h unistd.h utime.h utmp.h "
    "utmpx.h wchar.h wctype.h wordexp.h";
static const char private_headers[] = "bits/* gnu/* asm/* asm-generic/* linux/*";

typedef struct {
    Parser *parser;
    StringList public_globs, private_globs;
    Map providers; /* by a file's path */
} Finder;

/* "sys/time.h" for /usr/include/x86_64-linux-gnu/sys/time.h; "" if it is in no include folder. */
static const char *name_in_include(const char *path) {
    const char *name = "";
    for (const char *at = path; (at = strstr(at, "/include/")); at++) {
        name = at + strlen("/include/");
    }
    const char *machine = strstr(name, "-linux-");
    const char *slash = strchr(name, '/');
    return machine && slash && machine < slash ? slash + 1 : name;
}

static void find_provider(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data) {
    Finder *finder = data;
    Arena *scratch = &finder->parser->scratch;
    const char *path = clang_text(scratch, clang.getFileName(file));
    const char *name = name_in_include(path);
    for (unsigned i = 0; i < depth && globs_match(&finder->private_globs, name); i++) {
        clang.getExpansionLocation(stack[i], &file, NULL, NULL, NULL);
        name = name_in_include(clang_text(scratch, clang.getFileName(file)));
    }
    if (globs_match(&finder->public_globs, name) && is_system_header_name(name) &&
        !map_get(&finder->providers, path)) {
        map_put(scratch, &finder->providers, path, name);
    }
}

static void note_header(Finder *finder, const Draft *draft) {
    Parser *parser = finder->parser;
    if (draft->decl->api ||
        !clang.Location_isInSystemHeader(clang.getCursorLocation(draft->cursor))) {
        return;
    }
    if (finder->public_globs.count == 0) {
        strings_add_split(&parser->scratch, &finder->public_globs, public_headers, ' ');
        strings_add_split(&parser->scratch, &finder->private_globs, private_headers, ' ');
        clang.getInclusions(parser->unit, find_provider, finder);
    }
    const char *header = map_get(&finder->providers, source_of(parser, draft->cursor)->path);
    draft->decl->c_library_header = header ? arena_copy(parser->model->arena, header) : NULL;
}

void note_c_library_headers(Parser *parser) {
    Finder finder = {.parser = parser};
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        for (size_t i = 0; i < parser->drafts[kind].count; i++) {
            note_header(&finder, parser->drafts[kind].items[i]);
        }
    }
}
