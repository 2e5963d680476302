/* Finds a record's padding.
 *
 * The model has each field's offset and nothing about the space between. This walks the fields in
 * order, keeps the first free bit, and adds a slot for each gap, so that a compiler which packs the
 * slots tightly arrives at the model's offsets. `struct { char a; int b : 3; int : 2; int c : 4;
 * double d; }` gives a, b, 2 bits, c, 5 bytes, d. An output leaves out the gaps that its language
 * would make anyway. A union's members all start at zero, so its only padding is one more member
 * as large as the whole. */
#include "lower/padding.h"

#include <sys/param.h>

typedef struct {
    Arena *arena;
    const Record *record;
    Padded padded;
    uint64_t bit;                 /* the first that is free */
    uint64_t unit_end, unit_size; /* of the current unit of bit-fields: in bits, and in bytes */
} Padder;

static uint64_t whole_bytes(uint64_t bits) {
    return align_up(bits, 8) / 8;
}

static void pad_bits(Padder *padder, uint64_t unit_size, uint64_t to) {
    if (to > padder->bit) {
        Slot slot = {.kind = SLOT_PAD_BITS, .bits = to - padder->bit, .unit_size = unit_size};
        LIST_PUSH(padder->arena, &padder->padded.slots, slot);
        padder->bit = to;
    }
}

/* Ends any unit of bit-fields, and fills up to that byte. */
static void pad_to_byte(Padder *padder, uint64_t offset) {
    pad_bits(padder, padder->unit_size, padder->unit_end);
    uint64_t free = whole_bytes(padder->bit);
    if (offset > free) {
        Slot slot = {.kind = SLOT_PAD_BYTES, .offset = free, .size = offset - free};
        LIST_PUSH(padder->arena, &padder->padded.slots, slot);
        padder->bit = offset * 8;
    }
}

/* How many fields, from `first` on, a unit at that byte would hold; zero if it cannot be there. */
static size_t unit_holds(const Record *record, const Member *first, uint64_t start) {
    uint64_t size = type_size(first->type);
    uint64_t end = (start + size) * 8;
    const Member *field = first;
    const Member *last = &record->fields.items[record->fields.count - 1];
    while (field <= last && field->bit_width && type_size(field->type) == size &&
           field->bit_offset + field->bit_width <= end) {
        field++;
    }
    uint64_t next = field <= last ? field->offset : record->size;
    return start + size <= next ? (size_t)(field - first) : 0;
}

/* Windows keeps bit-fields in units the size of their type. The model does not say where a unit
 * starts, so the place that holds the most fields is taken. */
static void start_unit(Padder *padder, const Member *field) {
    uint64_t size = type_size(field->type);
    uint64_t free = whole_bytes(MAX(padder->bit, padder->unit_end));
    uint64_t best = field->offset;
    for (uint64_t start = field->offset; start > free && field->offset - start < size;) {
        start--;
        if (unit_holds(padder->record, field, start) >= unit_holds(padder->record, field, best)) {
            best = start;
        }
    }
    pad_to_byte(padder, best);
    padder->unit_size = size;
    padder->unit_end = (best + size) * 8;
}

static void pad_to_member(Padder *padder, const Member *field, bool in_units) {
    if (field->bit_width && in_units) {
        if (field->bit_offset >= padder->unit_end) {
            start_unit(padder, field);
        }
        pad_bits(padder, padder->unit_size, field->bit_offset);
        return;
    }
    pad_to_byte(padder, field->offset);
    if (field->bit_width) {
        pad_bits(padder, sizeof(uint16_t), field->bit_offset);
    }
}

static uint64_t placing_align(const Record *record, const Member *field, uint64_t free) {
    for (uint64_t align = type_align(field->type); align && align <= record->align; align *= 2) {
        if (align_up(free, align) == field->offset) {
            return align;
        }
    }
    return 0;
}

static Slot member_slot(const Record *record, const Member *field, uint64_t free) {
    Slot slot = {.field = field, .offset = field->offset};
    if (field->bit_width) {
        slot.kind = SLOT_BIT_FIELD;
        slot.size = whole_bytes(field->bit_offset + field->bit_width) - field->offset;
    } else {
        slot.kind = SLOT_FIELD;
        slot.size = type_size(field->type);
        slot.placing_align = placing_align(record, field, free);
    }
    return slot;
}

Padded pad_record(Arena *arena, const Record *record, bool in_units) {
    Padder padder = {.arena = arena, .record = record};
    uint64_t end = 0; /* of the members so far, in bits */
    for (size_t i = 0; i < record->fields.count; i++) {
        const Member *field = &record->fields.items[i];
        Slot slot = member_slot(record, field, padder.bit / 8);
        if (!record->is_union) {
            pad_to_member(&padder, field, in_units);
        }
        LIST_PUSH(arena, &padder.padded.slots, slot);
        end = MAX(end, field->bit_width ? field->bit_offset + field->bit_width
                                        : (slot.offset + slot.size) * 8);
        padder.bit = record->is_union ? 0 : end;
    }
    padder.padded.tail = padder.padded.slots.count;
    padder.padded.end = whole_bytes(MAX(end, padder.unit_end));
    if (padder.padded.end < record->size) {
        pad_to_byte(&padder, record->size);
    }
    return padder.padded;
}
