#include "annotate/annotate.h"

#include "annotate/annotator.h"
#include "annotate/builtin.h"

static bool is_declared(const Model *model, const char *name) {
    for (DeclKind kind = 0; kind < DECL_KIND_COUNT; kind++) {
        if (model_find(model, kind, name)) {
            return true;
        }
    }
    return false;
}

static void skip_names(Annotator *annotator, const Entry *entry) {
    for (size_t i = 0; i < entry->names.count; i++) {
        list_unused(annotator, entry->names.items[i]);
    }
}

static bool apply_section(Annotator *annotator, const Section *section) {
    if (section->condition.text && !is_declared(annotator->model, section->condition.text)) {
        skip_names(annotator, &section->heading);
        for (size_t i = 0; i < section->entries.count; i++) {
            skip_names(annotator, &section->entries.items[i]);
        }
        return true;
    }
    bool has_calls = annotator->model->functions.count || annotator->model->callbacks.count;
    if (section->kind == DECL_FUNCTION && !has_calls && annotator->is_lenient &&
        !annotator->unused) {
        return true;
    }
    switch (section->kind) {
    case DECL_FUNCTION:
        return annotate_functions(annotator, section);
    case DECL_RECORD:
        return annotate_records(annotator, section);
    case DECL_ENUM:
        return annotate_enums(annotator, section);
    default:
        return annotate_group(annotator, section);
    }
}

static bool apply_sections(Annotator *annotator, const char *path, const SectionList *sections) {
    annotator->path = path;
    bool ok = true;
    for (size_t i = 0; ok && i < sections->count; i++) {
        ok = apply_section(annotator, &sections->items[i]);
    }
    return ok;
}

static bool finish(Annotator *annotator, bool ok) {
    arena_free(&annotator->scratch);
    model_finish(annotator->model);
    return ok;
}

bool annotate_and_list_unused(Model *model, StringList *unused, Error *error) {
    Annotator annotator = {.model = model, .is_lenient = true, .unused = unused, .error = error};
    apply_rules(model);
    index_versions(&annotator);
    BuiltinFiles files = {0};
    bool ok = builtin_files_for(&annotator.scratch, model, &files, error);
    for (size_t i = 0; ok && i < files.count; i++) {
        ok = apply_sections(&annotator, files.items[i].path, files.items[i].sections);
    }
    return finish(&annotator, ok);
}

bool annotate_builtin(Model *model, Error *error) {
    return annotate_and_list_unused(model, NULL, error);
}

bool annotate_what_fits(Model *model, const TextFile *file, StringList *unused, Error *error) {
    Annotator annotator = {
        .model = model, .is_lenient = unused != NULL, .unused = unused, .error = error};
    index_versions(&annotator);
    SectionList sections = {0};
    return finish(&annotator, sections_read(&annotator.scratch, file, &sections, error) &&
                                  apply_sections(&annotator, file->path, &sections));
}

bool annotate_from_file(Model *model, const TextFile *file, Error *error) {
    return annotate_what_fits(model, file, NULL, error);
}
