/* Reads what an ELF file takes from libraries. This is the only code that uses libelf. */
#include "program/program.h"

#include <errno.h>
#include <fcntl.h>
#include <gelf.h>
#include <unistd.h>

/* Every copy of the runtime holds the names of its errors, even after `strip`. */
#define TEXT_OF_THE_RUNTIME "cudaErrorInsufficientDriver"

typedef struct {
    Arena *arena;
    Binary binary;
    Map seen;
    bool has_symbol_table, has_runtime_text;
} Reading;

static void add_symbol(Reading *reading, const char *versioned) {
    const char *name = arena_copy_n(reading->arena, versioned, strcspn(versioned, "@"));
    if (is_identifier(name) && !map_get(&reading->seen, name)) {
        map_put(reading->arena, &reading->seen, name, name);
        LIST_PUSH(reading->arena, &reading->binary.symbols, name);
    }
}

/* A weak symbol is left out, since the program runs without it. */
static void read_symbols(Reading *reading, Elf *elf, Elf_Data *data, size_t names) {
    GElf_Sym symbol;
    reading->has_symbol_table = true;
    for (int i = 0; gelf_getsym(data, i, &symbol); i++) {
        bool is_needed = symbol.st_shndx == SHN_UNDEF && GELF_ST_BIND(symbol.st_info) == STB_GLOBAL;
        const char *name = is_needed ? elf_strptr(elf, names, symbol.st_name) : NULL;
        if (name) {
            add_symbol(reading, name);
        }
    }
}

static void read_libraries(Reading *reading, Elf *elf, Elf_Data *data, size_t names) {
    GElf_Dyn tag;
    for (int i = 0; gelf_getdyn(data, i, &tag); i++) {
        const char *name = tag.d_tag == DT_NEEDED ? elf_strptr(elf, names, tag.d_un.d_val) : NULL;
        if (name) {
            LIST_PUSH(reading->arena, &reading->binary.libraries, arena_copy(reading->arena, name));
        }
    }
}

static bool is_constant_data(const GElf_Shdr *header) {
    return header->sh_type == SHT_PROGBITS && (header->sh_flags & SHF_ALLOC) &&
           !(header->sh_flags & (SHF_WRITE | SHF_EXECINSTR));
}

static bool read_sections(Reading *reading, Elf *elf) {
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        GElf_Shdr header;
        Elf_Data *data = gelf_getshdr(section, &header) ? elf_getdata(section, NULL) : NULL;
        if (!data) {
            return false;
        }
        if (header.sh_type == SHT_DYNSYM || header.sh_type == SHT_SYMTAB) {
            read_symbols(reading, elf, data, header.sh_link);
        } else if (header.sh_type == SHT_DYNAMIC) {
            read_libraries(reading, elf, data, header.sh_link);
        } else if (is_constant_data(&header) && data->d_buf && !reading->has_runtime_text) {
            reading->has_runtime_text =
                memmem(data->d_buf, data->d_size, TEXT_OF_THE_RUNTIME, sizeof TEXT_OF_THE_RUNTIME);
        }
    }
    return true;
}

/* libelf walks an archive's members in this way, and gives a plain file as its own only member. */
static bool read_members(Reading *reading, int descriptor) {
    elf_version(EV_CURRENT);
    Elf *file = elf_begin(descriptor, ELF_C_READ_MMAP, NULL);
    bool ok = file != NULL;
    Elf_Cmd command = ELF_C_READ_MMAP;
    for (Elf *member; ok && (member = elf_begin(descriptor, command, file)); elf_end(member)) {
        ok = elf_kind(member) != ELF_K_ELF || read_sections(reading, member);
        command = elf_next(member);
    }
    elf_end(file);
    return ok && reading->has_symbol_table;
}

static bool imports_runtime(const Binary *binary) {
    for (size_t i = 0; i < binary->symbols.count; i++) {
        if (starts_with(binary->symbols.items[i], "cuda")) {
            return true;
        }
    }
    return false;
}

bool program_add_binary(Program *program, const char *path, Error *error) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    }
    Reading reading = {.arena = program->arena, .binary.path = path};
    bool ok = read_members(&reading, descriptor);
    close(descriptor);
    reading.binary.has_static_runtime =
        reading.has_runtime_text && !imports_runtime(&reading.binary);
    LIST_PUSH(program->arena, &program->binaries, reading.binary);
    return ok || FAIL(error,
                      "--used-by: %s has no symbol table that can be read; it is damaged, or "
                      "static and stripped",
                      path);
}
