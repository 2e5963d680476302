/* Whether two types are the same to a compiled program. A record or enum is taken as a whole
 * here: what changed inside it is reported once, under its own name. */
#include "diff/compare.h"

static const void *pair_key(Arena *arena, const void *old, const void *new) {
    const void **key = NEW_ARRAY(arena, const void *, 2);
    key[0] = old;
    key[1] = new;
    return key;
}

enum { PAIR_KEY_SIZE = 2 * sizeof(void *) };

void pair_records(Comparison *comparison, const Record *old, const Record *new, const char *name) {
    const void *key = pair_key(comparison->arena, old, new);
    if (!map_get_n(&comparison->paired, key, PAIR_KEY_SIZE)) {
        map_put_n(comparison->arena, &comparison->paired, key, PAIR_KEY_SIZE, key);
        LIST_PUSH(comparison->arena, &comparison->pairs, ((RecordPair){old, new, name}));
    }
}

static bool decls_agree(Comparison *comparison, const Type *old, const Type *new) {
    if (old->decl->spelling || new->decl->spelling) {
        return counterpart(&comparison->new.whole, old->decl) == new->decl ||
               text_equal(old->written, new->written);
    }
    /* Neither has a name in C. They are the types of the same field, so they are compared. */
    if (old->kind == TYPE_RECORD) {
        pair_records(comparison, old->record, new->record, old->decl->name);
    }
    return true;
}

/* The answer is cached: function types that take each other through typedefs would otherwise be
 * compared an exponential number of times. */
static bool signatures_agree(Comparison *comparison, const Type *old, const Type *new) {
    const void *key = pair_key(comparison->arena, old, new);
    bool *agree = map_get_n(&comparison->function_types, key, PAIR_KEY_SIZE);
    if (!agree) {
        agree = NEW(comparison->arena, bool);
        *agree = (old->is_variadic == new->is_variadic) &&
                 (old->params.count == new->params.count) &&
                 types_agree(comparison, old->target, new->target);
        for (size_t i = 0; *agree && i < old->params.count; i++) {
            *agree = types_agree(comparison, old->params.items[i], new->params.items[i]);
        }
        map_put_n(comparison->arena, &comparison->function_types, key, PAIR_KEY_SIZE, agree);
    }
    return *agree;
}

bool types_agree(Comparison *comparison, const Type *old, const Type *new) {
    old = type_resolve(old);
    new = type_resolve(new);
    if (old->kind != new->kind) {
        return false;
    }
    switch (old->kind) {
    case TYPE_POINTER:
    case TYPE_ARRAY:
        return (old->count == new->count) && types_agree(comparison, old->target, new->target);
    case TYPE_FUNCTION:
        return signatures_agree(comparison, old, new);
    case TYPE_ENUM:
    case TYPE_RECORD:
        return decls_agree(comparison, old, new);
    case TYPE_BYTES:
        return (old->size == new->size) && text_equal(old->written, new->written);
    default:
        return old->size == new->size && old->is_signed == new->is_signed;
    }
}

/* When both sides are spelled alike, a typedef changed. Spell it with its meaning: "T (long)". */
static const char *underlying(const Type *leaf, void *arena) {
    const Type *type = type_resolve(leaf);
    return type != leaf ? arena_format(arena, "%s (%s)", leaf->written, type->spelling)
                        : leaf->written;
}

static Detail type_detail(Arena *arena, const Type *type, bool explain) {
    Buffer text = {0};
    type_declare_with(&text, type, "", explain ? underlying : NULL, arena);
    return text_detail(arena, buffer_finish(&text, arena));
}

void compare_types(Place place, ChangeKind kind, const Type *old, const Type *new, bool matters) {
    Arena *arena = place.comparison->arena;
    bool agree = types_agree(place.comparison, old, new);
    bool spelled_alike = text_equal(old->spelling, new->spelling);
    if (!agree || !spelled_alike) {
        add_change(place, kind, !agree && matters, type_detail(arena, old, spelled_alike),
                   type_detail(arena, new, spelled_alike));
    }
}
