#include "values.h"

#include <ctype.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { KEY_SIZE = 128 };

/* Applied in order to a name in lower case without underscores. None makes it longer. */
static const struct {
    const char *from, *to;
} rewordings[] = {
    {"maximum", ""},
    {"max", ""},
    {"supported", ""},
    {"support", ""},
    {"width", ""},
    {"attr", ""},
    {"computecapability", ""},
    {"alternate", "alt"},
    {"constant", "const"},
    {"memory", "mem"},
    {"mipmapped", "mipmap"},
    {"registers", "regs"},
    {"blockdimx", "blockdim"},
    {"threadsdim", "blockdim"},
    {"griddimx", "griddim"},
    {"gridsize", "griddim"},
    {"clustersizemust", "clusterdimmust"},
    {"devicenuma", "numa"},
    {"deviceoverlap", "gpuoverlap"},
    {"dynamicsharedsizebytes", "dynamicsharedmemsize"},
    {"globalmembus", "membus"},
    {"ismultigpu", "multigpu"},
    {"mempitch", "pitch"},
    {"readonlyhostregister", "hostregisterreadonly"},
    {"sharedmemcarveout", "shmemcarveout"},
    {"timeoutenabled", "timeout"},
    {"deviceordinal", "device"},
    {"memtype", "type"},
};

static void make_key(const char *name, char key[KEY_SIZE]) {
    size_t length = 0;
    for (; *name && length < KEY_SIZE - 1; name++) {
        if (*name != '_') {
            key[length++] = (char)tolower((unsigned char)*name);
        }
    }
    key[length] = '\0';
    for (size_t i = 0; i < COUNT_OF(rewordings); i++) {
        char *at = strstr(key, rewordings[i].from);
        if (at) {
            const char *rest = at + strlen(rewordings[i].from);
            memmove(mempcpy(at, rewordings[i].to, strlen(rewordings[i].to)), rest,
                    strlen(rest) + 1);
        }
    }
}

bool same_meaning(const char *a, const char *b) {
    char key_a[KEY_SIZE];
    char key_b[KEY_SIZE];
    make_key(a, key_a);
    make_key(b, key_b);
    return strcmp(key_a, key_b) == 0;
}

const char *without_prefix(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : name;
}

bool is_current(const cudesc_enumerator *enumerator) {
    return !enumerator->is_sentinel && !enumerator->is_alias;
}

bool is_declared(const cudesc_enum *enumeration, int64_t value) {
    const cudesc_enumerator *enumerator = cudesc_find_enumerator(enumeration, value);
    return enumerator && !enumerator->is_sentinel;
}

int64_t last_declared(const cudesc_enum *enumeration, int64_t limit) {
    while (limit > 0 && !is_declared(enumeration, limit)) {
        limit--;
    }
    return limit;
}

size_t data_end(const cudesc_type *type) {
    if (type->kind != CUDESC_KIND_RECORD) {
        return type->size;
    }
    size_t end = 0;
    for (size_t i = 0; i < type->record->field_count; i++) {
        const cudesc_field *field = &type->record->fields[i];
        size_t field_end = field->offset + data_end(field->type);
        end = field_end > end ? field_end : end;
    }
    return end;
}

bool same_value(const cudesc_type *type, const void *a, const void *b) {
    if (type->kind != CUDESC_KIND_RECORD) {
        return memcmp(a, b, type->size) == 0;
    }
    for (size_t i = 0; i < type->record->field_count; i++) {
        const cudesc_field *field = &type->record->fields[i];
        if (!same_value(field->type, (const char *)a + field->offset,
                        (const char *)b + field->offset)) {
            return false;
        }
    }
    return true;
}

int64_t read_integer(const cudesc_type *type, const void *data) {
    return cudesc_read_integer(&(cudesc_field){.type = type}, data);
}

bool field_fits(Item *item, const cudesc_field *field, size_t size) {
    bool fits = field->offset <= size && field->type->size <= size - field->offset;
    if (!fits) {
        conclude(item, MISMATCH, "%s at offset %zu does not fit in %zu bytes", field->name,
                 field->offset, size);
    }
    return fits;
}

const char *value_text(const cudesc_type *type, const void *data) {
    static char texts[2][192];
    static size_t turn;
    char *text = texts[turn++ % 2];
    cudesc_format_value(text, sizeof *texts, type, data, NULL);
    return text;
}

bool copy_safely(void *to, const void *from, size_t size) {
    int ends[2];
    if (pipe(ends) != 0) {
        die("cannot make a pipe");
    }
    /* The system call itself: a sanitizer wraps write(), and would stop at a bad address. */
    bool copied = syscall(SYS_write, ends[1], from, size) == (long)size &&
                  read(ends[0], to, size) == (ssize_t)size;
    close(ends[0]);
    close(ends[1]);
    return copied;
}
