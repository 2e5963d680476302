#include "inject/convention.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = 8, FLOAT_REGISTERS = 8, SMALL_RECORD = 16, MOVES_PER_ARGUMENT = 4 };

/* The arguments placed so far, and the registers that they took. */
typedef struct {
    Convention convention;
    size_t integers, floats;
} Placer;

/* The numbers inside a value of up to 32 bytes. */
typedef struct {
    uint64_t integer_bytes; /* a bit for each byte that is part of anything but a float */
    size_t float_size;      /* of its last float */
    bool has_mixed_floats;
} Contents;

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

static void add_contents(Contents *contents, const cudesc_type *type, size_t offset) {
    if (type->kind == CUDESC_KIND_RECORD) {
        for (size_t i = 0; i < type->record->field_count; i++) {
            const cudesc_field *field = &type->record->fields[i];
            add_contents(contents, field->type, offset + field->offset);
        }
    } else if (type->kind == CUDESC_KIND_ARRAY) {
        for (size_t i = 0; i < type->count; i++) {
            add_contents(contents, type->target, offset + i * type->target->size);
        }
    } else if (type->kind == CUDESC_KIND_FLOAT) {
        contents->has_mixed_floats |= contents->float_size && contents->float_size != type->size;
        contents->float_size = type->size;
    } else {
        contents->integer_bytes |= ((UINT64_C(1) << type->size) - 1) << offset;
    }
}

/* A larger value is in memory whatever it holds. */
static Contents contents_of(const cudesc_type *type) {
    enum { LARGEST_IN_REGISTERS = 32 };
    Contents contents = {.integer_bytes = type->size > LARGEST_IN_REGISTERS};
    if (!contents.integer_bytes) {
        add_contents(&contents, type, 0);
    }
    return contents;
}

static void add_move(Placer *placer, Move move) {
    placer->convention.moves[placer->convention.move_count++] = move;
}

static size_t take_float(Placer *placer) {
    return FRAME_FLOATS + sizeof((Frame){0}.floats[0]) * placer->floats++;
}

static size_t take_stack(Placer *placer, size_t size, size_t alignment) {
    size_t start = round_up(placer->convention.stack_size, alignment > WORD ? alignment : WORD);
    placer->convention.stack_size = start + size;
    return start;
}

static size_t alignment_of(const cudesc_type *type) {
    return type->record ? type->record->align : type->size;
}

#ifdef __aarch64__

enum { INTEGER_REGISTERS = 8, MOST_FLOATS = 4 };

/* A large struct is returned through x8, which holds no argument. */
static void place_result(Placer *placer, const cudesc_type *type) {
    (void)placer, (void)type;
}

static bool place_floats(Placer *placer, const cudesc_field *field, size_t float_size) {
    if (placer->floats + field->type->size / float_size > FLOAT_REGISTERS) {
        placer->floats = FLOAT_REGISTERS;
        return false;
    }
    for (size_t at = 0; at < field->type->size; at += float_size) {
        add_move(placer, (Move){take_float(placer), field->offset + at, .size = float_size});
    }
    return true;
}

static bool place_integers(Placer *placer, Move move, size_t passed, size_t alignment) {
    size_t first = round_up(placer->integers, alignment > WORD ? 2 : 1);
    size_t end = first + round_up(passed, WORD) / WORD;
    placer->integers = end <= INTEGER_REGISTERS ? end : INTEGER_REGISTERS;
    if (end <= INTEGER_REGISTERS) {
        move.from = FRAME_INTEGERS + WORD * first;
        add_move(placer, move);
    }
    return end <= INTEGER_REGISTERS;
}

/* Up to four floats of one size take a floating-point register each. Any other value of up to 16
 * bytes takes integer registers, and a larger one is passed by its address. */
static void place_argument(Placer *placer, const cudesc_field *field) {
    size_t size = field->type->size;
    Contents contents = contents_of(field->type);
    bool is_floats = !contents.integer_bytes && !contents.has_mixed_floats && contents.float_size &&
                     size <= MOST_FLOATS * contents.float_size;
    Move move = {
        .to = field->offset, .size = size, .is_indirect = !is_floats && size > SMALL_RECORD};
    size_t passed = move.is_indirect ? WORD : size;
    size_t alignment = move.is_indirect ? WORD : alignment_of(field->type);
    if (is_floats ? !place_floats(placer, field, contents.float_size)
                  : !place_integers(placer, move, passed, alignment)) {
        move.from = take_stack(placer, passed, alignment);
        move.is_on_stack = true;
        add_move(placer, move);
    }
}

#else

enum { INTEGER_REGISTERS = 6 };

/* A large struct is returned through a hidden first argument. */
static void place_result(Placer *placer, const cudesc_type *type) {
    placer->integers = type && type->size > SMALL_RECORD;
}

static size_t take_integer(Placer *placer) {
    return FRAME_INTEGERS + WORD * placer->integers++;
}

static bool is_integer_word(const Contents *contents, size_t offset) {
    return contents->integer_bytes >> offset & 0xff;
}

/* Each 8-byte word of a value of up to 16 bytes takes a register: a floating-point one if the word
 * holds only floats. A larger value, or one for which too few registers are left, is on the stack.
 */
static void place_argument(Placer *placer, const cudesc_field *field) {
    size_t size = field->type->size;
    Contents contents = contents_of(field->type);
    Placer tried = *placer;
    for (size_t at = 0; size <= SMALL_RECORD && at < size; at += WORD) {
        size_t from = is_integer_word(&contents, at) ? take_integer(&tried) : take_float(&tried);
        add_move(&tried,
                 (Move){from, field->offset + at, .size = size - at < WORD ? size - at : WORD});
    }
    if (size <= SMALL_RECORD && tried.integers <= INTEGER_REGISTERS &&
        tried.floats <= FLOAT_REGISTERS) {
        *placer = tried;
    } else {
        size_t from = take_stack(placer, size, alignment_of(field->type));
        add_move(placer, (Move){from, field->offset, size, .is_on_stack = true});
    }
}

#endif

Convention convention_of(const cudesc_function *function) {
    const cudesc_record *params = function->params;
    Placer placer = {0};
    placer.convention.moves = calloc(MOVES_PER_ARGUMENT * params->field_count + 1, sizeof(Move));
    place_result(&placer, function->returns);
    for (size_t i = 0; placer.convention.moves && i < params->field_count; i++) {
        place_argument(&placer, &params->fields[i]);
    }
    placer.convention.stack_size = round_up(placer.convention.stack_size, 2 * (size_t)WORD);
    return placer.convention;
}

void convention_gather(const Convention *convention, const Frame *frame, char *record) {
    for (size_t i = 0; i < convention->move_count; i++) {
        const Move *move = &convention->moves[i];
        const char *from = (move->is_on_stack ? frame->stack : (const char *)frame) + move->from;
        if (move->is_indirect) {
            memcpy(&from, from, sizeof from);
        }
        memcpy(record + move->to, from, move->size);
    }
}
