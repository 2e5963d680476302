/* The assertions about enums, records, typedefs and functions' types. */
#include "base/text.h"
#include "emit/checks/checker.h"

#include <inttypes.h>

static void check_type_of(Checker *checker, const char *subject, const Type *type) {
    if (can_spell(checker, type)) {
        putf(&checker->out, "CUDESC_HAS_TYPE(%s, ", subject);
        put_spelling(checker, type);
        put(&checker->out, ");\n");
    }
}

static void check_layout(Checker *checker, const char *name, uint64_t size, uint64_t align) {
    putf(&checker->out, "CUDESC_LAYOUT(%s, %" PRIu64 ", %" PRIu64 ");\n", name, size, align);
}

/* Asserts that the tag and each alias name the same type. An alias that is a macro is skipped: it
 * may expand to a bare tag, as `#define stat64 stat` does, and that is no type. */
static void check_other_names(Checker *checker, const Decl *decl, const char *name) {
    if (decl->tag && is_identifier(name)) {
        putf(&checker->out, "CUDESC_HAS_TYPE(%s %s, %s);\n", c_tag_keyword(decl), decl->tag, name);
    }
    for (size_t i = 0; i < decl->aliases.count; i++) {
        const char *alias = decl->aliases.items[i];
        if (!text_equal(alias, decl->tag)) {
            putf(&checker->out, "#ifndef %s\nCUDESC_HAS_TYPE(%s, %s);\n#endif\n", alias, alias,
                 name);
        }
    }
}

static void check_enum(Checker *checker, const Enum *enumeration) {
    Buffer *out = &checker->out;
    const char *name = checked_name(checker, &enumeration->decl);
    put_char(out, '\n');
    if (name) {
        check_layout(checker, name, enumeration->size, enumeration->size);
        putf(out, "CUDESC_SIGN(%s, %d);\n", name, enumeration->is_signed);
        check_other_names(checker, &enumeration->decl, name);
    }
    for (size_t i = 0; i < enumeration->values.count; i++) {
        putf(out, "CUDESC_ENUMERATOR(%s, ", enumeration->values.items[i].name);
        put_c_integer(out, enumeration->values.items[i].value, enumeration->is_signed);
        put(out, ");\n");
    }
}

static void check_field(Checker *checker, const char *holder, const Member *field, uint64_t base) {
    Buffer *out = &checker->out;
    if (field->bit_width) {
        putf(&checker->bit_fields, "CUDESC_BITS(%s, %s, %" PRIu64 ", %" PRIu32 ", %d);\n    ",
             holder, field->name, base * 8 + field->bit_offset, field->bit_width,
             type_is_signed(field->type));
        return;
    }
    if (type_is_complete(field->type)) {
        putf(out, "CUDESC_FIELD(%s, %s, %" PRIu64 ", %" PRIu64 ");\n", holder, field->name,
             base + field->offset, type_size(field->type));
    } else {
        putf(out, "CUDESC_OFFSET(%s, %s, %" PRIu64 ");\n", holder, field->name,
             base + field->offset);
    }
    if (can_spell(checker, field->type)) {
        putf(out, "CUDESC_FIELD_TYPE(%s, %s, ", holder, field->name);
        put_spelling(checker, field->type);
        put(out, ");\n");
    }
}

/* An anonymous member has no name: its fields are checked with the record that holds it. */
static void check_record(Checker *checker, const Record *record) {
    const char *name = checked_name(checker, &record->decl);
    if (!name) {
        return;
    }
    put_char(&checker->out, '\n');
    if (!record->is_opaque) {
        check_layout(checker, name, record->size, record->align);
    }
    check_other_names(checker, &record->decl, name);
    visit_fields(checker, record, name, check_field);
}

static void check_typedef(Checker *checker, const Typedef *alias) {
    check_type_of(checker, alias->decl.name, alias->type);
    if (type_is_complete(alias->type)) {
        check_layout(checker, alias->decl.name, type_size(alias->type),
                     alias->align ? alias->align : type_align(alias->type));
    }
}

/* nvJitLinkCreate is an inline wrapper around the symbol __nvJitLinkCreate_13_0, and the two may
 * differ in a `const`. The symbol is what is described, so its type is the one to check. */
static const char *name_with_type(Checker *checker, const Function *function) {
    const Decl *decl = &function->decl;
    bool is_wrapped =
        !text_equal(decl->api, USER_API) &&
        starts_with(function->symbol, arena_format(checker->arena, "__%s_", decl->name));
    return is_wrapped ? function->symbol : decl->name;
}

void check_types(Checker *checker) {
    const Model *model = checker->model;
    name_checked_types(checker);
    for (size_t i = 0; i < model->enums.count; i++) {
        check_enum(checker, model->enums.items[i]);
    }
    for (size_t i = 0; i < model->records.count; i++) {
        check_record(checker, model->records.items[i]);
    }
    put_char(&checker->out, '\n');
    for (size_t i = 0; i < model->typedefs.count; i++) {
        check_typedef(checker, model->typedefs.items[i]);
    }
    put_char(&checker->out, '\n');
    for (size_t i = 0; i < model->functions.count; i++) {
        const Function *function = model->functions.items[i];
        Type type = c_function_type(checker->arena, function);
        check_type_of(checker, name_with_type(checker, function), &type);
    }
}
