/* Prints fields and the types that they refer to, each once. */
#include "emit/c/tables.h"

#include <inttypes.h>

static void put_type(Buffer *out, Tables *tables, const Type *written) {
    static const char *const kinds[] = {
        [TYPE_VOID] = "VOID",     [TYPE_BOOL] = "BOOL",         [TYPE_INT] = "INT",
        [TYPE_FLOAT] = "FLOAT",   [TYPE_BYTES] = "BYTES",       [TYPE_POINTER] = "POINTER",
        [TYPE_ARRAY] = "ARRAY",   [TYPE_FUNCTION] = "FUNCTION", [TYPE_ENUM] = "ENUM",
        [TYPE_RECORD] = "RECORD",
    };
    const Type *type = type_resolve(written);
    putf(out, "{.name = %s, .size = %" PRIu64 ", .kind = CUDESC_KIND_%s",
         define_text(tables, written->spelling), type_size(type), kinds[type->kind]);
    put_flag(out, "is_signed", type_is_signed(type));
    if (type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY) {
        put(out, ", .target = &");
        put(out, define_type(tables, type->target));
    } else if (type->kind == TYPE_ENUM || type->kind == TYPE_RECORD) {
        put(out, type->kind == TYPE_ENUM ? ", .enumeration = " : ", .record = ");
        put_address_of(out, tables, type->decl);
    }
    if (type->kind == TYPE_ARRAY && type->count > 0) {
        putf(out, ", .count = %" PRId64, type->count);
    }
    put_char(out, '}');
}

const char *define_type(Tables *tables, const Type *type) {
    const char *object = map_get_n(&tables->types, &type, sizeof type);
    if (!object) {
        Buffer initialiser = {0};
        put_type(&initialiser, tables, type);
        object = define_shared(tables, "type", &initialiser);
        const Type **key = NEW(tables->arena, const Type *);
        *key = type;
        map_put_n(tables->arena, &tables->types, key, sizeof *key, object);
    }
    return object;
}

const char *define_value_types(Tables *tables, const Enum *enumeration) {
    Buffer list = {0};
    put_char(&list, '{');
    for (size_t i = 0; i < enumeration->values.count; i++) {
        const Type *type = enumeration->values.items[i].value_type;
        put(&list, i % 8 ? " " : "\n    ");
        put(&list, type ? "&" : "");
        put(&list, type ? define_type(tables, type) : "NULL");
        put_char(&list, ',');
    }
    put(&list, "\n}");
    return define_array(tables, "cudesc_type *const", &list);
}

void put_field(Buffer *out, Tables *tables, const Member *field, const Record *record) {
    bool is_path = strchr(field->name, '.') != NULL;
    const char *name =
        is_path ? define_text(tables, field->name) : define_name(tables, field->name);
    const char *type = define_type(tables, field->type);
    const char *meaning = define_meaning(tables, field, record);
    putf(out,
         "{.name = %s%s, .name_length = %zu, .offset = %" PRIu64 ", .type = &%s, .meaning = &%s",
         is_path ? "" : "name_", name, strlen(field->name), field->offset, type, meaning);
    if (field->bit_width) {
        putf(out, ", .bit_offset = %" PRIu64 ", .bit_width = %" PRIu32, field->bit_offset,
             field->bit_width);
    }
    put_flag(out, "is_anonymous", field->unnamed);
    put_char(out, '}');
}
