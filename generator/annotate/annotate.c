#include "annotate/annotate.h"

#include "annotate/annotator.h"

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

static bool apply_file(Annotator *annotator, const TextFile *file) {
    SectionList sections = {0};
    annotator->path = file->path;
    bool ok = sections_read(&annotator->scratch, file, &sections, annotator->error);
    for (size_t i = 0; ok && i < sections.count; i++) {
        ok = apply_section(annotator, &sections.items[i]);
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
    bool ok = true;
    for (size_t i = 0; ok && i < embedded_file_count; i++) {
        if (starts_with(embedded_files[i].path, "generator/annotate/data/")) {
            ok = apply_file(&annotator, &embedded_files[i]);
        }
    }
    return finish(&annotator, ok);
}

bool annotate_builtin(Model *model, Error *error) {
    return annotate_and_list_unused(model, NULL, error);
}

bool annotate_from_file(Model *model, const TextFile *file, Error *error) {
    Annotator annotator = {.model = model, .error = error};
    index_versions(&annotator);
    return finish(&annotator, apply_file(&annotator, file));
}
