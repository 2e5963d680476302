/* What the C library declares is taken from it, since a program may include that header too. */
#include "emit/bindings/binder.h"

static const struct {
    const char *header, *names;
} library_headers[] = {
    {"dirent.h", "DIR,dirent"},
    {"netinet/in.h", "sockaddr_in*,in_addr,in6_addr"},
    {"poll.h", "pollfd"},
    {"pthread.h", "pthread_*_t"},
    {"sched.h", "cpu_set_t,sched_param"},
    {"semaphore.h", "sem_t"},
    {"setjmp.h", "jmp_buf,sigjmp_buf"},
    {"signal.h", "sigset_t,siginfo_t,sigaction,sigevent,sigval,stack_t"},
    {"stdarg.h", "va_list"},
    {"stdio.h", "fpos_t"},
    {"stdlib.h", "div_t,ldiv_t,lldiv_t"},
    {"sys/resource.h", "rusage,rlimit"},
    {"sys/select.h", "fd_set"},
    {"sys/socket.h", "sockaddr,sockaddr_storage,msghdr"},
    {"sys/stat.h", "stat"},
    {"sys/time.h", "timeval"},
    {"sys/types.h", "ssize_t"},
    {"sys/uio.h", "iovec"},
    {"time.h", "timespec,itimerspec,tm"},
    {"wchar.h", "mbstate_t"},
};

bool include_library_type(Binder *binder, const char *name) {
    for (size_t i = 0; i < COUNT_OF(library_headers); i++) {
        const char *header = library_headers[i].header;
        StringList globs = {0};
        strings_add_split(binder->arena, &globs, library_headers[i].names, ',');
        if (globs_match(&globs, name)) {
            if (!map_get(&binder->supplied, header)) {
                map_put(binder->arena, &binder->supplied, header, header);
                putf(binder->out, "#include <%s>\n", header);
            }
            return true;
        }
    }
    return false;
}

static void take_decl(Binder *binder, const Decl *decl);

static void take_type(Binder *binder, const Type *type) {
    for (; type; type = type->target) {
        for (size_t i = 0; i < type->params.count; i++) {
            take_type(binder, type->params.items[i]);
        }
        if (type->decl && !type->decl->api) {
            take_decl(binder, type->decl);
        }
    }
}

/* Its header also declares all that it is made of. */
static void take_decl(Binder *binder, const Decl *decl) {
    bool *taken = &binder->from_library[decl->kind][decl->index];
    if (*taken) {
        return;
    }
    *taken = true;
    if (decl->kind == DECL_TYPEDEF) {
        take_type(binder, ((const Typedef *)decl)->type);
    }
    const Record *record = (const Record *)decl;
    for (size_t i = 0; decl->kind == DECL_RECORD && i < record->fields.count; i++) {
        take_type(binder, record->fields.items[i].type);
    }
}

void include_library_types(Binder *binder) {
    static const DeclKind kinds[] = {DECL_ENUM, DECL_RECORD, DECL_TYPEDEF};
    const Model *model = binder->model;
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        binder->from_library[kinds[k]] =
            NEW_ARRAY(binder->arena, bool, model_count(model, kinds[k]));
    }
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        for (size_t i = 0; i < model_count(model, kinds[k]); i++) {
            const Decl *decl = model_decl(model, kinds[k], i);
            if (!decl->api && include_library_type(binder, decl->name)) {
                take_decl(binder, decl);
            }
        }
    }
}
