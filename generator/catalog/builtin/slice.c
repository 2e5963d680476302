#include "catalog/builtin/slicer.h"
#include "model/api.h"

bool take_own_line(const Slicer *slicer, const Block *block, const char **at, TextLine *line) {
    while (**at == ' ') {
        *line = take_line(slicer->builtin, block->section->product, at);
        if (condition_holds(slicer, block->section->product, line->condition)) {
            return true;
        }
    }
    return false;
}

static void choose_releases(Slicer *slicer, const Slice *slice) {
    for (Product product = 0; product < PRODUCT_COUNT; product++) {
        uint64_t offered = slicer->builtin->offered[product].releases[slicer->target];
        uint64_t newest = offered ? UINT64_C(1) << (63 - __builtin_clzll(offered)) : 0;
        Release release = {product, slice->releases[product]};
        slicer->release_bits[product] =
            release.number ? release_bit(slicer->builtin, release) & offered : newest;
    }
}

static bool is_asked(const Slice *slice, const char *api) {
    return strings_contain(&slice->apis, api) || strings_contain(&slice->apis, "all");
}

static const bool *choose_views(const Slicer *slicer, const Slice *slice) {
    bool *chosen = NEW_ARRAY(slicer->model->arena, bool, api_count *VIEWS_PER_API);
    for (size_t i = 0; i < api_count; i++) {
        const char *api = api_table[i].name;
        chosen[i * VIEWS_PER_API] =
            is_asked(slice, api) && slicer->release_bits[product_of_api(api)];
        chosen[i * VIEWS_PER_API + 1] = chosen[i * VIEWS_PER_API] && is_asked(slice, CALLBACK_API);
    }
    return chosen;
}

/* Views rank in the order in which their headers are included, which is that of api_table. Those
 * that are read with CUPTI come right after CUPTI's own, since cupti.h includes their headers. */
static size_t rank_of(size_t view) {
    size_t api = view / VIEWS_PER_API;
    size_t cupti = (size_t)(api_find(CALLBACK_API) - api_table);
    return view % VIEWS_PER_API ? cupti * api_count + api : api * api_count;
}

static void rank_sections(Slicer *slicer, const bool *chosen) {
    Builtin *builtin = slicer->builtin;
    slicer->ranks = NEW_ARRAY(slicer->model->arena, size_t, builtin->sections.count);
    for (size_t i = 0; i < builtin->sections.count; i++) {
        Section *section = builtin->sections.items[i];
        slicer->ranks[i] = NOT_READ;
        for (size_t j = 0; j < section->readers.count; j++) {
            SectionReader reader = section->readers.items[j];
            if (chosen[reader.view] && rank_of(reader.view) < slicer->ranks[i] &&
                condition_holds(slicer, section->product, reader.condition)) {
                slicer->ranks[i] = rank_of(reader.view);
                index_section(builtin, section);
            }
        }
    }
}

static void read_view_line(Model *model, TextLine *line) {
    Arena *arena = model->arena;
    const char *key = take_word(arena, line);
    if (text_equal(key, "header")) {
        strings_add_list(arena, &model->headers, take_word(arena, line));
        return;
    }
    Proc proc = {.family = take_word(arena, line),
                 .per_thread = text_equal(key, "per-thread-proc")};
    proc.version = (uint32_t)take_digits(line);
    line->text++;
    proc.symbol = take_word(arena, line);
    LIST_PUSH(arena, &model->procs, proc);
}

static void read_view(const Slicer *slicer, const char *api, const char *view, bool is_whole) {
    Model *model = slicer->model;
    for (const Chain *link = map_get(&slicer->builtin->chains, view); link; link = link->next) {
        if (link->block->head.kind == BLOCK_OF_VIEW && is_present(slicer, link->block)) {
            strings_add_list(model->arena, &model->apis, api);
            TextLine line;
            for (const char *at = link->block->body;
                 is_whole && take_own_line(slicer, link->block, &at, &line);) {
                read_view_line(model, &line);
            }
        }
    }
}

static void read_views(const Slicer *slicer, bool is_whole) {
    Model *model = slicer->model;
    for (const Api *api = api_table; api < api_table + api_count; api++) {
        read_view(slicer, api->name, api->name, is_whole);
        if (api_has_callback_structs(api)) {
            read_view(slicer, api->name, arena_format(model->arena, "%s+" CALLBACK_API, api->name),
                      is_whole);
        }
    }
    procs_sort(&model->procs);
}

static bool is_unwanted_call(const Decl *head, const char *prefix) {
    if (!prefix || (head->kind != DECL_FUNCTION && !ends_with(head->name, "_params"))) {
        return false;
    }
    for (size_t i = 0; i < decl_name_count(head); i++) {
        if (starts_with(decl_name(head, i), prefix)) {
            return false;
        }
    }
    return true;
}

static void declare_all(Slicer *slicer, const char *call_prefix) {
    for (size_t i = 0; i < slicer->builtin->sections.count; i++) {
        const Section *section = slicer->builtin->sections.items[i];
        for (size_t j = 0; slicer->ranks[i] != NOT_READ && j < section->blocks.count; j++) {
            const Block *block = section->blocks.items[j];
            if (block->head.kind != BLOCK_OF_VIEW && is_present(slicer, block) &&
                !is_unwanted_call(&block->head, call_prefix)) {
                declare_block(slicer, block);
            }
        }
    }
}

static void declare_named(Slicer *slicer, const char *name) {
    for (const Chain *link = map_get(&slicer->builtin->chains, name); link; link = link->next) {
        if (link->block->head.kind != BLOCK_OF_VIEW && is_present(slicer, link->block)) {
            declare_block(slicer, link->block);
        }
    }
}

static void read_declarations(Slicer *slicer, const Slice *slice) {
    const StringList *names = &slice->names;
    slicer->decls = NEW_ARRAY(&slicer->scratch, Decl *, slicer->builtin->block_count);
    for (size_t i = 0; i < names->count; i++) {
        declare_named(slicer, names->items[i]);
    }
    if (!names->count) {
        declare_all(slicer, slice->call_prefix);
    }
    for (size_t i = 0; i < slicer->undefined.count; i++) {
        define_block(slicer, slicer->undefined.items[i].decl, slicer->undefined.items[i].block);
    }
}

Model *builtin_slice(Builtin *builtin, Arena *arena, const Slice *slice) {
    if (!builtin_has(builtin, (Release){PRODUCT_CUDA, slice->releases[PRODUCT_CUDA]},
                     slice->target)) {
        return NULL;
    }
    Model *model = model_new(arena);
    Slicer slicer = {.builtin = builtin, .model = model, .target = target_place(slice->target)};
    slicer.lacks_added_forms = slice->lacks_added_forms;
    model->target = usual_targets[slicer.target];
    model->toolkit_version = release_version(arena, slice->releases[PRODUCT_CUDA]);
    list_sections(builtin);
    choose_releases(&slicer, slice);
    rank_sections(&slicer, choose_views(&slicer, slice));
    read_views(&slicer, !slice->names.count);
    read_declarations(&slicer, slice);
    arena_free(&slicer.scratch);
    model_finish(model);
    if (!slice->names.count) {
        join_callbacks(model);
    }
    return model;
}
