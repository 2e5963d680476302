/* Prints the types and meanings that fields refer to, each once. */
#include "emit/c/tables.h"

#include <ctype.h>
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

/* Finds the field that an annotation names, such as "count" or "extent.width", looking inside
 * anonymous members as C does. Adds the offsets of the members that hold it to `base`. */
static const Member *find_neighbour(const Record *record, const char *path, uint64_t *base) {
    size_t length = strcspn(path, ".");
    for (size_t i = 0; i < record->fields.count; i++) {
        const Member *field = &record->fields.items[i];
        const Type *type = type_resolve(field->type);
        bool is_named = strncmp(field->name, path, length) == 0 && field->name[length] == '\0';
        if (is_named && path[length] == '\0') {
            return field;
        }
        if (type->kind == TYPE_RECORD && (is_named || field->unnamed)) {
            const Member *found =
                find_neighbour(type->record, is_named ? path + length + 1 : path, base);
            if (found) {
                *base += field->offset;
                return found;
            }
        }
    }
    return NULL;
}

/* Prints `.member = &field` for the field at `path`, and returns that field. If `record` has no
 * such field, prints nothing and returns NULL. */
static const Member *put_neighbour(Buffer *out, Tables *tables, const char *member,
                                   const Record *record, const char *path) {
    uint64_t base = 0;
    const Member *found = record && path ? find_neighbour(record, path, &base) : NULL;
    if (found) {
        Member field = *found;
        field.name = path;
        field.offset += base;
        field.bit_offset += base * 8;
        Buffer initialiser = {0};
        put_field(&initialiser, tables, &field, NULL);
        putf(out, ", .%s = &%s", member, define_shared(tables, "field", &initialiser));
    }
    return found;
}

/* The enum whose values a selector holds, points to, or is an array of. */
static const Enum *keys_of(const Member *selector) {
    const Type *type = type_resolve(selector->type);
    if (type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY) {
        type = type_resolve(type->target);
    }
    return type->kind == TYPE_ENUM ? type->enumeration : selector->meaning.flags;
}

static void index_enumerators(Tables *tables, DeclKind kind) {
    for (size_t i = 0; i < model_count(tables->model, kind); i++) {
        const Enum *enumeration = (const Enum *)model_decl(tables->model, kind, i);
        for (size_t j = 0; j < enumeration->values.count; j++) {
            const Enumerator *value = &enumeration->values.items[j];
            map_put(tables->arena, &tables->enumerators, value->name, value);
        }
    }
}

/* Prints the selector's values that make a union member the live one. A union that serves two
 * enums may name an enumerator that --only has left out, and that one is skipped. */
static void put_cases(Buffer *out, Tables *tables, const StringList *names) {
    if (names->count > 0 && tables->enumerators.count == 0) {
        index_enumerators(tables, DECL_GROUP);
        index_enumerators(tables, DECL_ENUM);
    }
    Buffer list = {0};
    size_t count = 0;
    for (size_t i = 0; i < names->count; i++) {
        const Enumerator *value = map_get(&tables->enumerators, names->items[i]);
        if (value) {
            put(&list, count++ ? ", " : "{");
            put_c_integer(&list, value->value, true);
        }
    }
    if (count > 0) {
        put_char(&list, '}');
        putf(out, ", .when = %s, .when_count = %zu", define_array(tables, "int64_t", &list), count);
    }
}

static void put_word(Buffer *out, const char *prefix, const char *word) {
    put(out, prefix);
    for (; *word; word++) {
        put_char(out, (char)toupper((unsigned char)*word));
    }
}

static bool is_selected(Role role) {
    return role == ROLE_ATTRIBUTE || role == ROLE_OPTION;
}

/* The field's count and selector are looked for in `record`, and left out if that is NULL. */
static const char *define_meaning(Tables *tables, const Meaning *meaning, const Record *record) {
    Buffer out = {0};
    put_word(&out, "{.role = CUDESC_ROLE_", meaning->role ? role_words[meaning->role] : "unknown");
    if (meaning->element) {
        put_word(&out, ", .element = CUDESC_ROLE_", role_words[meaning->element]);
    }
    if (meaning->direction) {
        put_word(&out, ", .direction = CUDESC_DIRECTION_", direction_words[meaning->direction]);
    }
    put_flag(&out, "is_reserved", meaning->reserved);
    if (meaning->length) {
        putf(&out, ", .length = %" PRIu64 "U", meaning->length);
    }
    if (meaning->flags) {
        put(&out, ", .flags = ");
        put_address_of(&out, tables, &meaning->flags->decl);
    }
    put_cases(&out, tables, &meaning->when);
    put_neighbour(&out, tables, "count", record, meaning->count);
    const Member *selector = put_neighbour(&out, tables, "selector", record, meaning->selector);
    if (selector && keys_of(selector) && has_value_types(keys_of(selector)) &&
        (is_selected(meaning->role) || is_selected(meaning->element))) {
        putf(&out, ", .choices = %s", define_value_types(tables, keys_of(selector)));
    }
    put_char(&out, '}');
    return define_shared(tables, "meaning", &out);
}

void put_field(Buffer *out, Tables *tables, const Member *field, const Record *record) {
    bool is_path = strchr(field->name, '.') != NULL;
    const char *name =
        is_path ? define_text(tables, field->name) : define_name(tables, field->name);
    const char *type = define_type(tables, field->type);
    const char *meaning = define_meaning(tables, &field->meaning, record);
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
