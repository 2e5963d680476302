/* Sections that gather macro constants into a group, which then names values as an enum does. */
#include "annotate/annotator.h"

/* A group is made when its first constant is found, so a toolkit that has none gets no group. */
static Enum *group_for(Model *model, const char *name, const Constant *first) {
    Enum *group = (Enum *)model_find(model, DECL_GROUP, name);
    if (!group) {
        group = (Enum *)model_add(model, DECL_GROUP, arena_copy(model->arena, name));
        group->decl.api = first->decl.api;
        map_put(model->arena, &model->names[DECL_GROUP], group->decl.name, group);
    }
    return group;
}

/* Wide enough for the new constant, and for large unsigned ones beside a negative one. */
static void widen(Enum *group, const Constant *constant) {
    uint64_t size = type_size(constant->type);
    group->size = size > group->size ? size : group->size;
    group->is_signed |= constant->integer < 0 && type_is_signed(constant->type);
    for (size_t i = 0; group->is_signed && group->size < 8 && i < group->values.count; i++) {
        if (group->values.items[i].value >= INT64_C(1) << (group->size * 8 - 1)) {
            group->size = 8;
        }
    }
}

static void add_to_group(Annotator *annotator, const char *name, const Constant *constant) {
    Enum *group = group_for(annotator->model, name, constant);
    annotator->comparisons += group->values.count;
    if (!enum_find(group, constant->decl.name)) {
        Enumerator value = {.name = constant->decl.name,
                            .value = constant->integer,
                            .doc = constant->decl.doc,
                            .deprecated = constant->decl.deprecated};
        LIST_PUSH(annotator->model->arena, &group->values, value);
        widen(group, constant);
    }
}

static int compare_constants(const void *left, const void *right) {
    const Constant *a = *(const Constant *const *)left;
    const Constant *b = *(const Constant *const *)right;
    int by_value = (a->integer > b->integer) - (a->integer < b->integer);
    return by_value ? by_value : strcmp(a->decl.name, b->decl.name);
}

/* What a pattern matches joins in the order of its values. */
static bool gather_constants(Annotator *annotator, const char *group, Word name) {
    DeclList found = {0};
    find_decls(annotator, DECL_CONSTANT, name.text, &found);
    LIST_SORT(&found, compare_constants);
    for (size_t i = 0; i < found.count && annotator->comparisons <= COMPARISON_LIMIT; i++) {
        const Constant *constant = (const Constant *)found.items[i];
        TypeKind kind = type_resolve(constant->type)->kind;
        if ((kind == TYPE_INT || kind == TYPE_ENUM) && type_size(constant->type) <= 8) {
            add_to_group(annotator, group, constant);
        }
    }
    return within_limit(annotator, name);
}

static bool gather_entries(Annotator *annotator, const char *group, const Section *section) {
    for (size_t i = 0; i < section->entries.count; i++) {
        const WordList *names = &section->entries.items[i].names;
        for (size_t j = 0; j < names->count; j++) {
            if (!gather_constants(annotator, group, names->items[j])) {
                return false;
            }
        }
    }
    return true;
}

bool annotate_group(Annotator *annotator, const Section *section) {
    Word name = section->heading.names.items[0];
    if (section->heading.names.count > 1 || !is_identifier(name.text)) {
        return reject(annotator, name, "a group has one name, which is a C identifier");
    }
    if (model_find_enum(annotator->model, name.text)) {
        return PASS_OVER(annotator, name, "'%s' is an enum; give the group another name",
                         name.text);
    }
    if (!gather_entries(annotator, name.text, section)) {
        return false;
    }
    DeclList group = {0};
    find_decls(annotator, DECL_GROUP, name.text, &group);
    return annotate_values(annotator, section, &group) &&
           (group.count > 0 ||
            PASS_OVER(annotator, name, "list the constants of '%s' below it", name.text));
}
