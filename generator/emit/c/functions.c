/* Prints the descriptors of functions. */
#include "emit/c/tables.h"
#include "lower/lower.h"

/* The struct that has a field for each parameter, laid out as C would. */
static Record arguments_of(Arena *arena, const Function *function) {
    Record record = {.decl = function->decl, .align = 1};
    for (size_t i = 0; i < function->params.count; i++) {
        Member field = function->params.items[i];
        uint64_t align = type_align(field.type);
        field.unnamed = false; /* in a record, that would mean an anonymous member */
        field.offset = align_up(record.size, align);
        record.size = field.offset + type_size(field.type);
        record.align = align > record.align ? align : record.align;
        LIST_PUSH(arena, &record.fields, field);
    }
    record.size = align_up(record.size, record.align);
    return record;
}

static const char *define_arguments(Tables *tables, const Function *function) {
    Record record = arguments_of(tables->arena, function);
    record.decl.kind = DECL_RECORD;
    Buffer initialiser = {0};
    put_char(&initialiser, '{');
    put_descriptor_members(&initialiser, tables, &record.decl);
    put_char(&initialiser, '}');
    return define_shared(tables, "record", &initialiser);
}

void put_function_members(Buffer *out, Tables *tables, const Function *function) {
    put_string_member(out, tables, "symbol", function->symbol);
    put_string_member(out, tables, "family", function->form.family);
    put_flag(out, "per_thread", function->form.per_thread);
    put_flag(out, "is_variadic", function->is_variadic);
    const char *arguments = define_arguments(tables, function);
    putf(out, ",\n    .params = &%s, .returns = &%s", arguments,
         define_type(tables, function->returns));
}
