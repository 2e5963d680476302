#include "inject/module.h"

#include "inject/memory.h"

#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *bytes;
    size_t size;
    const Elf64_Shdr *sections;
    size_t section_count;
} ElfFile;

static int note_if_holding(struct dl_phdr_info *object, size_t size, void *context) {
    (void)size;
    Module *module = context;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const Elf64_Phdr *segment = &object->dlpi_phdr[i];
        uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && module->start - start < segment->p_memsz) {
            *module =
                (Module){start, start + segment->p_memsz, object->dlpi_addr, object->dlpi_name};
            return 1;
        }
    }
    return 0;
}

bool module_at(const void *address, Module *module) {
    *module = (Module){.start = (uintptr_t)address};
    return dl_iterate_phdr(note_if_holding, module);
}

/* NULL unless all of it is inside the file. */
static const void *file_range(const ElfFile *file, uint64_t offset, uint64_t size) {
    return offset <= file->size && size <= file->size - offset ? file->bytes + offset : NULL;
}

static const Elf64_Sym *find_in_table(const ElfFile *file, const Elf64_Shdr *table,
                                      const char *name) {
    if ((table->sh_type != SHT_SYMTAB && table->sh_type != SHT_DYNSYM) ||
        table->sh_link >= file->section_count) {
        return NULL;
    }
    const Elf64_Sym *symbols = file_range(file, table->sh_offset, table->sh_size);
    uint64_t names = file->sections[table->sh_link].sh_offset;
    size_t size = strlen(name) + 1;
    for (size_t i = 0; symbols && i < table->sh_size / sizeof *symbols; i++) {
        const Elf64_Sym *symbol = &symbols[i];
        const char *candidate = file_range(file, names + symbol->st_name, size);
        if (ELF64_ST_TYPE(symbol->st_info) == STT_FUNC && symbol->st_shndx != SHN_UNDEF &&
            symbol->st_shndx < file->section_count && candidate &&
            memcmp(candidate, name, size) == 0) {
            return symbol;
        }
    }
    return NULL;
}

/* The file may have been replaced since it was loaded, so its code is compared with the memory. */
static void *loaded_function(const ElfFile *file, const Elf64_Sym *symbol, uintptr_t base) {
    char loaded[256];
    size_t size = symbol->st_size < sizeof loaded ? symbol->st_size : sizeof loaded;
    const Elf64_Shdr *code = &file->sections[symbol->st_shndx];
    const void *stored = file_range(file, code->sh_offset + symbol->st_value - code->sh_addr, size);
    void *function = (void *)(base + symbol->st_value);
    bool is_same = size > 0 && stored && memory_read_by_kernel(gettid(), loaded, function, size) &&
                   memcmp(loaded, stored, size) == 0;
    return is_same ? function : NULL;
}

static void *find_function(ElfFile *file, const char *name, uintptr_t base) {
    const Elf64_Ehdr *header = file_range(file, 0, sizeof *header);
    if (!header || memcmp(header->e_ident, ELFMAG, SELFMAG) != 0) {
        return NULL;
    }
    file->section_count = header->e_shnum;
    file->sections = file_range(file, header->e_shoff, header->e_shnum * sizeof(Elf64_Shdr));
    for (size_t i = 0; file->sections && i < file->section_count; i++) {
        const Elf64_Sym *symbol = find_in_table(file, &file->sections[i], name);
        if (symbol) {
            return loaded_function(file, symbol, base);
        }
    }
    return NULL;
}

void *module_function(const Module *module, const char *name) {
    int descriptor = open(*module->path ? module->path : "/proc/self/exe", O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return NULL;
    }
    struct stat status;
    size_t size = fstat(descriptor, &status) == 0 ? status.st_size : 0;
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (bytes == MAP_FAILED) {
        return NULL;
    }
    void *function = find_function(&(ElfFile){.bytes = bytes, .size = size}, name, module->base);
    munmap(bytes, size);
    return function;
}
