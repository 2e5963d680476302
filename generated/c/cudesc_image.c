/* The size of a module's image, which CUDA's calls take with no length. Written by cudesc: do not
 * edit.
 *
 * The first bytes tell the format. A cubin is an ELF file, which ends with the last of its tables
 * and sections. A fatbin's header gives its size. Anything else that looks like text is PTX. */
#include "cudesc_internal.h"

enum { WRAPPER_SIZE = 24, ELF_CLASS_64 = 2, SECTION_WITHOUT_BYTES = 8 };

/* Where these numbers are in a 64-bit ELF file's header, and in a section's. */
enum { E_CLASS = 4, E_PHOFF = 32, E_SHOFF = 40, E_PHENTSIZE = 54, E_PHNUM = 56 };
enum { E_SHENTSIZE = 58, E_SHNUM = 60, SH_TYPE = 4, SH_OFFSET = 24, SH_SIZE = 32 };

static uint64_t number_at(Bytes data, size_t size) {
    uint64_t value = 0;
    memcpy(&value, data, size);
    return value;
}

static uint64_t greatest(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

/* Reads no further than the end of a short text. */
static bool has_magic(Bytes image, const char *magic) {
    return strncmp((const char *)image, magic, strlen(magic)) == 0;
}

static uint64_t elf_size(Bytes elf) {
    uint64_t table = number_at(elf + E_SHOFF, 8);
    uint64_t row_size = number_at(elf + E_SHENTSIZE, 2);
    uint64_t rows = number_at(elf + E_SHNUM, 2);
    if (rows == 0 && table) { /* too many sections for the header: the first one has the count */
        rows = number_at(elf + table + SH_SIZE, 8);
    }
    uint64_t segments = number_at(elf + E_PHENTSIZE, 2) * number_at(elf + E_PHNUM, 2);
    uint64_t end = greatest(table + rows * row_size, number_at(elf + E_PHOFF, 8) + segments);
    for (uint64_t i = 1; i < rows; i++) {
        Bytes section = elf + table + i * row_size;
        if (number_at(section + SH_TYPE, 4) != SECTION_WITHOUT_BYTES) {
            end =
                greatest(end, number_at(section + SH_OFFSET, 8) + number_at(section + SH_SIZE, 8));
        }
    }
    return end;
}

bool cudesc_is_fatbin_wrapper(Bytes image) {
    return has_magic(image, "\xb1\x43\x62\x46");
}

size_t cudesc_image_size(Bytes image) {
    if (has_magic(image, "\177ELF")) {
        return image[E_CLASS] == ELF_CLASS_64 ? (size_t)elf_size(image) : 0;
    }
    if (has_magic(image, "\x50\xed\x55\xba")) {
        return (size_t)(number_at(image + 6, 2) + number_at(image + 8, 8));
    }
    if (cudesc_is_fatbin_wrapper(image)) { /* version 2 also points to a list of other fatbins */
        return number_at(image + 4, 4) == 1 ? WRAPPER_SIZE : 0;
    }
    return image[0] < 0x7f ? strlen((const char *)image) + 1 : 0;
}
