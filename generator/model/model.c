#include "model/model.h"

const char *const decl_kind_words[] = {
    [DECL_ENUM] = "enum",         [DECL_GROUP] = "group",       [DECL_RECORD] = "record",
    [DECL_TYPEDEF] = "typedef",   [DECL_FUNCTION] = "function", [DECL_CONSTANT] = "constant",
    [DECL_VARIABLE] = "variable",
};

const char *const declared_for_words[] = {
    [DECLARED_FOR_CXX] = "c++", [DECLARED_FOR_INTERNAL] = "internal"};
const char *const origin_words[] = {
    [ORIGIN_MACRO] = "macro", [ORIGIN_ENUMERATOR] = "enumerator", [ORIGIN_VARIABLE] = "variable"};

const char *const storage_words[] = {
    [STORAGE_EXTERN] = "extern", [STORAGE_STATIC] = "static", [STORAGE_MACRO] = "macro"};

const char *const domain_words[] = {[DOMAIN_DRIVER] = "driver", [DOMAIN_RUNTIME] = "runtime"};

Model *model_new(Arena *arena) {
    Model *model = NEW(arena, Model);
    model->arena = arena;
    return model;
}

Decl *model_add(Model *model, DeclKind kind, const char *name) {
    Arena *arena = model->arena;
    size_t index = model_count(model, kind);
    switch (kind) {
    case DECL_ENUM:
        LIST_PUSH(arena, &model->enums, NEW(arena, Enum));
        break;
    case DECL_GROUP:
        LIST_PUSH(arena, &model->groups, NEW(arena, Enum));
        break;
    case DECL_RECORD:
        LIST_PUSH(arena, &model->records, NEW(arena, Record));
        break;
    case DECL_TYPEDEF:
        LIST_PUSH(arena, &model->typedefs, NEW(arena, Typedef));
        break;
    case DECL_FUNCTION:
        LIST_PUSH(arena, &model->functions, NEW(arena, Function));
        break;
    case DECL_VARIABLE:
        LIST_PUSH(arena, &model->variables, NEW(arena, Variable));
        break;
    default:
        LIST_PUSH(arena, &model->constants, NEW(arena, Constant));
        break;
    }
    Decl *decl = model_decl(model, kind, index);
    *decl = (Decl){.kind = kind, .name = name, .index = index};
    return decl;
}

size_t model_count(const Model *model, DeclKind kind) {
    const size_t counts[DECL_KIND_COUNT] = {
        [DECL_ENUM] = model->enums.count,         [DECL_GROUP] = model->groups.count,
        [DECL_RECORD] = model->records.count,     [DECL_TYPEDEF] = model->typedefs.count,
        [DECL_FUNCTION] = model->functions.count, [DECL_CONSTANT] = model->constants.count,
        [DECL_VARIABLE] = model->variables.count,
    };
    return counts[kind];
}

Decl *model_decl(const Model *model, DeclKind kind, size_t index) {
    switch (kind) {
    case DECL_ENUM:
        return &model->enums.items[index]->decl;
    case DECL_GROUP:
        return &model->groups.items[index]->decl;
    case DECL_RECORD:
        return &model->records.items[index]->decl;
    case DECL_TYPEDEF:
        return &model->typedefs.items[index]->decl;
    case DECL_FUNCTION:
        return &model->functions.items[index]->decl;
    case DECL_VARIABLE:
        return &model->variables.items[index]->decl;
    default:
        return &model->constants.items[index]->decl;
    }
}

Decl *model_find(const Model *model, DeclKind kind, const char *name) {
    Decl *decl = map_get(&model->names[kind], name);
    return !decl && kind == DECL_FUNCTION ? map_get(&model->symbols, name) : decl;
}

Enum *model_find_enum(const Model *model, const char *name) {
    return (Enum *)model_find(model, DECL_ENUM, name);
}

Record *model_find_record(const Model *model, const char *name) {
    return (Record *)model_find(model, DECL_RECORD, name);
}

Function *model_find_function(const Model *model, const char *name) {
    return (Function *)model_find(model, DECL_FUNCTION, name);
}

Function *model_find_symbol(const Model *model, const char *symbol) {
    return map_get(&model->symbols, symbol);
}

Enumerator *enum_find(const Enum *enumeration, const char *name) {
    for (size_t i = 0; i < enumeration->values.count; i++) {
        if (text_equal(enumeration->values.items[i].name, name)) {
            return &enumeration->values.items[i];
        }
    }
    return NULL;
}

/* The search for a sibling stops here, so that checking a huge record stays linear. */
enum { SIBLING_LIMIT = 1024 };

Sibling sibling_find(const MemberList *members, const char *path) {
    size_t length = strcspn(path, ".");
    for (size_t i = 0; i < members->count && i < SIBLING_LIMIT; i++) {
        const Member *member = &members->items[i];
        if (strncmp(member->name, path, length) != 0 || member->name[length] != '\0') {
            continue;
        }
        if (path[length] == '\0') {
            return (Sibling){.member = member};
        }
        const Type *type = type_resolve(member->type);
        if (type->kind == TYPE_RECORD) {
            Sibling inner = sibling_find(&type->record->fields, path + length + 1);
            inner.base += member->offset;
            return inner;
        }
    }
    return (Sibling){0};
}

Member *member_find(const MemberList *members, const char *name) {
    for (size_t i = 0; i < members->count; i++) {
        if (text_equal(members->items[i].name, name)) {
            return &members->items[i];
        }
    }
    return NULL;
}

void members_name_unnamed(Arena *arena, MemberList *members, const char *stem) {
    Map rivals = {0};
    for (size_t i = 0; i < members->count; i++) {
        const Member *member = &members->items[i];
        if (!member->unnamed && starts_with(member->name, stem)) {
            map_put(arena, &rivals, member->name, member);
        }
    }
    size_t number = 0;
    for (size_t i = 0; i < members->count; i++) {
        Member *member = &members->items[i];
        if (member->unnamed) {
            member->name = arena_format(arena, "%s%zu", stem, number++);
            while (map_get(&rivals, member->name)) {
                member->name = arena_format(arena, "%s_", member->name);
            }
        }
    }
}

const char *decl_other_name(const Decl *decl) {
    if (decl->kind == DECL_VARIABLE) {
        return ((const Variable *)decl)->symbol;
    }
    bool has_symbol = decl->kind == DECL_FUNCTION && decl->declared_for != DECLARED_FOR_INTERNAL;
    return has_symbol ? ((const Function *)decl)->symbol : decl->tag;
}

bool decl_matches(const Decl *decl, const StringList *globs) {
    for (size_t i = 0; i < decl_name_count(decl); i++) {
        if (globs_match(globs, decl_name(decl, i))) {
            return true;
        }
    }
    const char *other = decl_other_name(decl);
    return other && globs_match(globs, other);
}
