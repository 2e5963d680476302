/* Prints the descriptors of variables.
 *
 * The tables cannot name the header's types, so a value is written as the words that it has in
 * memory. A word that points to a string is left to the linker. */
#include "emit/c/tables.h"

#include <inttypes.h>

enum { WORD_BITS = 64, LARGEST_VALUE = 1 << 20 };

typedef struct {
    uint64_t bits;
    const char *string;
} Word;

typedef struct {
    Word *words;
    bool has_failed;
} Image;

static void store_bits(Image *image, uint64_t first, uint64_t width, uint64_t bits) {
    for (uint64_t i = 0; i < width; i++) {
        uint64_t bit = bits >> (i < WORD_BITS ? i : WORD_BITS - 1) & 1;
        image->words[(first + i) / WORD_BITS].bits |= bit << (first + i) % WORD_BITS;
    }
}

static void store_real(Image *image, uint64_t first, uint64_t size, double value) {
    uint64_t bits = 0;
    if (size == sizeof(float)) {
        memcpy(&bits, &(float){(float)value}, sizeof(float));
    } else {
        memcpy(&bits, &value, sizeof value);
        image->has_failed |= size != sizeof value;
    }
    store_bits(image, first, size * 8, bits);
}

static void store_string(Image *image, uint64_t first, const Type *type, const char *string) {
    if (type->kind == TYPE_POINTER) {
        image->words[first / WORD_BITS].string = string;
        image->has_failed |= first % WORD_BITS != 0;
        return;
    }
    for (size_t i = 0; string[i]; i++) {
        store_bits(image, first + i * 8, 8, (unsigned char)string[i]);
    }
}

static void store(Image *image, uint64_t first, const Type *type, const Datum *datum);

static void store_part(Image *image, uint64_t first, const Type *type, size_t index,
                       const Datum *part) {
    if (type->kind == TYPE_ARRAY) {
        store(image, first + index * type_size(type->target) * 8, type->target, part);
        return;
    }
    const Member *field = &type->record->fields.items[index];
    if (field->bit_width) {
        store_bits(image, first + field->bit_offset, field->bit_width, (uint64_t)part->integer);
    } else {
        store(image, first + field->offset * 8, field->type, part);
    }
}

/* `first` counts bits. */
static void store(Image *image, uint64_t first, const Type *type, const Datum *datum) {
    type = type_resolve(type);
    if (datum->kind == DATUM_INTEGER) {
        store_bits(image, first, type_size(type) * 8, (uint64_t)datum->integer);
    } else if (datum->kind == DATUM_FLOAT) {
        store_real(image, first, type_size(type), datum->real);
    } else if (datum->kind == DATUM_STRING) {
        store_string(image, first, type, datum->string);
    }
    for (size_t i = 0; i < datum->parts.count; i++) {
        store_part(image, first, type, i, &datum->parts.items[i]);
    }
}

/* NULL if words cannot hold it. */
static const char *define_value(Tables *tables, const Variable *variable) {
    uint64_t size = type_size(variable->type);
    if (size > LARGEST_VALUE) {
        return NULL;
    }
    size_t count = size ? (size * 8 + WORD_BITS - 1) / WORD_BITS : 1;
    Image image = {.words = NEW_ARRAY(tables->arena, Word, count)};
    store(&image, 0, variable->type, &variable->value);
    if (image.has_failed) {
        return NULL;
    }
    Buffer list = {0};
    put_char(&list, '{');
    for (size_t i = 0; i < count; i++) {
        put(&list, i % 4 ? " " : "\n    ");
        if (image.words[i].string) {
            putf(&list, "{.text = %s},", define_text(tables, image.words[i].string));
        } else {
            putf(&list, "{0x%" PRIx64 "},", image.words[i].bits);
        }
    }
    put(&list, "\n}");
    return define_array(tables, "ValueWord", &list);
}

void put_variable_members(Buffer *out, Tables *tables, const Variable *variable) {
    putf(out, ", .type = &%s", define_type(tables, variable->type));
    if (variable->storage == STORAGE_EXTERN) {
        put_string_member(out, tables, "symbol", variable->symbol);
        return;
    }
    const char *value = define_value(tables, variable);
    if (value) {
        putf(out, ", .value = %s", value);
    } else {
        warning("the C descriptor of %s has no value, since that is over 1 MiB, or holds a "
                "misaligned string or a number of an unusual width",
                variable->decl.name);
    }
}
