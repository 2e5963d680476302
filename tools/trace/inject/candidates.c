#include "inject/candidates.h"

#include "common/described.h"
#include "inject/channel.h"

Candidates candidates_for_version(int version) {
    int release = version / 10 * 10;
    uint16_t age = 0;
    while (age < cudesc_release_count && release_of_age(age)->cuda_version > release) {
        age++;
    }
    if (age == cudesc_release_count) {
        return (Candidates){0};
    }
    if (release_of_age(age)->cuda_version == release) {
        return (Candidates){age, age + 1};
    }
    return age > 0 ? (Candidates){age - 1, age + 1} : (Candidates){0, cudesc_release_count > 1};
}

static Candidates releases_with(const char *soname) {
    Candidates candidates = {0};
    for (uint16_t age = 0; age < cudesc_release_count; age++) {
        for (const DescribedLibrary *row = described_libraries; row->api; row++) {
            if (strcmp(row->soname, soname) == 0 &&
                strcmp(row->release, release_of_age(age)->name) == 0) {
                candidates = (Candidates){candidates.end ? candidates.newest : age, age + 1};
            }
        }
    }
    return candidates;
}

Candidates candidates_for_library(const char *soname) {
    Candidates candidates = releases_with(soname);
    const DescribedLibrary *newest = described_libraries;
    while (newest->api && strncmp(soname, newest->stem, strlen(newest->stem)) != 0) {
        newest++;
    }
    if (candidates.end || !newest->api) {
        return candidates;
    }
    if (strverscmp(soname, newest->soname) > 0 && cudesc_release_count > 1) {
        channel_notice("%s is newer than this tracer, and is decoded as %s", soname,
                       newest->soname);
        uint16_t nearest = releases_with(newest->soname).newest;
        return (Candidates){nearest, nearest + 1};
    }
    channel_notice("this tracer does not know %s, so arguments are not decoded", soname);
    return candidates;
}

static bool same_type(const cudesc_type *newer, const cudesc_type *older, unsigned depth);

static bool same_place(const cudesc_field *a, const cudesc_field *b) {
    return b && a->offset == b->offset && a->bit_offset == b->bit_offset &&
           a->bit_width == b->bit_width;
}

/* Whether `other` has each field of `record`, in the same place. Reserved ones do not count. */
static bool has_fields_of(const cudesc_record *other, const cudesc_record *record) {
    for (const cudesc_field *f = record->fields; f < record->fields + record->field_count; f++) {
        if (!f->meaning->is_reserved && !same_place(f, cudesc_find_field(other, f->name))) {
            return false;
        }
    }
    return true;
}

static bool same_record(const cudesc_record *newer, const cudesc_record *older, unsigned depth) {
    if (!has_fields_of(newer, older) || (!newer->is_union && !has_fields_of(older, newer))) {
        return false;
    }
    for (const cudesc_field *f = older->fields; f < older->fields + older->field_count; f++) {
        if (!f->meaning->is_reserved &&
            !same_type(cudesc_find_field(newer, f->name)->type, f->type, depth)) {
            return false;
        }
    }
    return true;
}

/* Whether a value of the `older` type reads rightly as the `newer`, to `depth` pointers. An enum
 * may have gained values and a union members, since the older release does not use those. */
static bool same_type(const cudesc_type *newer, const cudesc_type *older, unsigned depth) {
    if (newer == older) {
        return true;
    }
    if (newer->kind != older->kind || newer->size != older->size) {
        return false;
    }
    switch (newer->kind) {
    case CUDESC_KIND_POINTER:
        return depth == 0 || same_type(newer->target, older->target, depth - 1);
    case CUDESC_KIND_ARRAY:
        return same_type(newer->target, older->target, depth);
    case CUDESC_KIND_RECORD:
        return same_record(newer->record, older->record, depth);
    default:
        return true;
    }
}

static void compare_params(Agreement *agreement, const cudesc_record *newer,
                           const cudesc_record *older) {
    agreement->is_decoded &= newer->field_count == older->field_count;
    for (size_t i = 0; agreement->is_decoded && i < newer->field_count; i++) {
        const cudesc_field *field = &newer->fields[i];
        const cudesc_field *other = &older->fields[i];
        agreement->is_decoded = same_place(field, other) && same_type(field->type, other->type, 0);
        if (!same_type(field->type, other->type, POINTER_DEPTH)) {
            agreement->disputed |= UINT64_C(1) << i % 64;
        }
    }
}

Agreement candidates_describe(Candidates candidates, Description *description, Identity *identity,
                              const char *symbol) {
    Agreement agreement = {0};
    bool is_found = false;
    Identity each = *identity;
    for (each.age = candidates.newest; each.age < candidates.end; each.age++) {
        Description other;
        if (!describe(&other, &each, symbol) || !other.params) {
            continue;
        }
        if (is_found) {
            compare_params(&agreement, description->params, other.params);
        } else {
            *description = other;
            *identity = each;
            agreement.is_decoded = is_found = true;
        }
    }
    if (!is_found) {
        describe_newest(description, identity, symbol);
    }
    return agreement;
}
