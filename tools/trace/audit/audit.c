/* The auditor: catches the calls of libraries such as cuBLAS. The loader loads it from LD_AUDIT.
 *
 * A program may link a library, open it by name or by path, or hold two versions of it, so there is
 * no one name that a stand-in could take. But all of those find a function's address in the
 * library's own symbol table. The loader tells an auditor of each library after mapping it and
 * before anything is bound to it. At that moment, each function in the table is given the address
 * of a thunk.
 *
 * For example, when libcublas.so.13 is loaded, its symbol cublasSgemm_v2 may get thunk 212, and
 * hook 212 remembers the real address. A call to the thunk reaches the trampoline, which saves the
 * registers and calls hook_enter, the real function and hook_leave. */
#include "audit/hooks.h"
#include "common/elf_file.h"
#include "common/protocol.h"
#include "common/recorder.h"

#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))

static const char *libraries;

static bool is_wanted(const char *path) {
    const char *name = basename(path);
    for (const char *start = libraries, *end; (end = strchr(start, ',')); start = end + 1) {
        if (strncmp(name, start, end - start) == 0) {
            return true;
        }
    }
    return false;
}

/* What the loader has given the segment that holds `address`. */
static int protection_at(const ElfFile *file, uint64_t address) {
    for (const Elf64_Phdr *s = file->segments; s < file->segments + file->segment_count; s++) {
        if (s->p_type == PT_LOAD && address - s->p_vaddr < s->p_memsz) {
            return PROT_READ | (s->p_flags & PF_W ? PROT_WRITE : 0) |
                   (s->p_flags & PF_X ? PROT_EXEC : 0);
        }
    }
    return PROT_READ;
}

static bool protect(void *start, size_t size, int protection) {
    size_t before = (uintptr_t)start % getpagesize();
    return mprotect((char *)start - before, before + size, protection) == 0;
}

static bool divert_symbol(const struct link_map *library, Elf64_Sym *symbol, const char *soname,
                          const char *name) {
    bool is_cxx = strncmp(name, "_Z", 2) == 0;
    if (!elf_defines_function(symbol) || is_cxx) {
        return true;
    }
    uintptr_t thunk = hook_add(library, soname, name, (void *)(library->l_addr + symbol->st_value));
    if (thunk) {
        symbol->st_value = thunk - library->l_addr;
    }
    return thunk != 0;
}

static bool divert_symbols(const struct link_map *library, const ElfFile *file) {
    const Elf64_Shdr *table = elf_section(file, SHT_DYNSYM);
    Elf64_Sym *symbols = table ? (Elf64_Sym *)(library->l_addr + table->sh_addr) : NULL;
    if (!symbols || !protect(symbols, table->sh_size, PROT_READ | PROT_WRITE)) {
        return false;
    }
    const char *soname = elf_soname(file);
    bool is_done = true;
    for (size_t i = 0; is_done && i < table->sh_size / sizeof *symbols; i++) {
        const char *name = elf_string(file, table, symbols[i].st_name);
        is_done = divert_symbol(library, &symbols[i], soname, name);
    }
    protect(symbols, table->sh_size, protection_at(file, table->sh_addr));
    return is_done;
}

static bool divert_library(const struct link_map *library) {
    ElfFile file;
    if (!elf_open(&file, library->l_name)) {
        return false;
    }
    bool is_done = divert_symbols(library, &file);
    elf_close(&file);
    return is_done;
}

/* Zero makes the loader drop the auditor. */
EXPORTED unsigned la_version(unsigned version) {
    const char *wanted = getenv(LIBRARIES_VARIABLE);
    const char *recorder = getenv(RECORDER_VARIABLE);
    libraries = wanted && recorder ? strdup(wanted) : NULL;
    return libraries && hooks_start(recorder) ? version : 0;
}

/* It asks for no bindings to be reported, so the program's other calls are not slowed. */
EXPORTED unsigned la_objopen(struct link_map *map, Lmid_t lmid, uintptr_t *cookie) {
    (void)lmid;
    *cookie = (uintptr_t)map;
    if (is_wanted(map->l_name) && !divert_library(map)) {
        fprintf(stderr, NOTICE_PREFIX "cannot divert all functions of %s, so some go unseen\n",
                map->l_name);
    }
    return 0;
}

EXPORTED unsigned la_objclose(uintptr_t *cookie) {
    hooks_retire((const void *)*cookie);
    return 0;
}
