#include "emit/render.h"

#include <pthread.h>

typedef struct {
    const Emitter *emitter;
    const Catalog *catalog;
    const EmitOptions *options;
    Output *output;
    pthread_t thread;
    bool has_thread, failed;
    Error error;
} Job;

bool outputs_check(Arena *arena, const StringList *names, Error *error) {
    StringList known = {0};
    for (size_t i = 0; i < emitter_count; i++) {
        LIST_PUSH(arena, &known, emitters[i].name);
    }
    for (size_t i = 0; i < names->count; i++) {
        if (!strings_contain(&known, names->items[i])) {
            return FAIL(error, "unknown output '%s' in --emit; the outputs are %s", names->items[i],
                        strings_join(arena, &known, ", "));
        }
    }
    return true;
}

bool output_is_asked_for(const char *name, const StringList *names) {
    bool is_needed = false;
    for (const Emitter *emitter = emitters; emitter < emitters + emitter_count; emitter++) {
        for (size_t i = 0; i < COUNT_OF(emitter->needs); i++) {
            is_needed |=
                text_equal(emitter->needs[i], name) && output_is_asked_for(emitter->name, names);
        }
    }
    return is_needed || strings_contain(names, name);
}

static bool is_chosen(const Emitter *emitter, const StringList *names, const Catalog *catalog) {
    bool serves = emitter->emit_many || catalog->editions.count == 1;
    return names->count ? output_is_asked_for(emitter->name, names) : emitter->by_default && serves;
}

static void *run_job(void *data) {
    Job *job = data;
    const Emitter *emitter = job->emitter;
    if (emitter->emit_many) {
        job->failed = !emitter->emit_many(job->catalog, job->options, job->output, &job->error);
    } else if (job->catalog->editions.count == 1) {
        const Model *model = catalog_newest(job->catalog, NULL);
        job->failed = !emitter->emit(model, job->options, job->output, &job->error);
    } else {
        error_set(&job->error,
                  "the %s output is for one release on one target: leave it out of "
                  "--emit, or choose one with --release and --target",
                  emitter->name);
        job->failed = true;
    }
    return NULL;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const TextFile *)a)->path, ((const TextFile *)b)->path);
}

static void collect_files(Arena *arena, const Output *output, FileList *files) {
    for (size_t i = 0; i < output->files.count; i++) {
        OutputFile *file = output->files.items[i];
        TextFile text = {file->path, buffer_text(&file->text), file->text.length};
        LIST_PUSH(arena, files, text);
    }
}

bool render(Arena *arena, const Catalog *catalog, const EmitOptions *options,
            const StringList *names, Rendering *rendering, Error *error) {
    rendering->outputs = NEW_ARRAY(arena, Output, emitter_count);
    Job *jobs = NEW_ARRAY(arena, Job, emitter_count);
    for (size_t i = 0; i < emitter_count; i++) {
        Job *job = &jobs[i];
        if (is_chosen(&emitters[i], names, catalog)) {
            *job = (Job){.emitter = &emitters[i],
                         .catalog = catalog,
                         .options = options,
                         .output = &rendering->outputs[i]};
            job->has_thread = pthread_create(&job->thread, NULL, run_job, job) == 0;
        }
    }
    bool ok = true;
    for (size_t i = 0; i < emitter_count; i++) {
        if (jobs[i].has_thread) {
            pthread_join(jobs[i].thread, NULL);
        } else if (jobs[i].emitter) {
            run_job(&jobs[i]);
        }
        ok = ok && (!jobs[i].failed || FAIL(error, "%s", jobs[i].error.message));
        collect_files(arena, &rendering->outputs[i], &rendering->files);
    }
    LIST_SORT(&rendering->files, compare_paths);
    return ok;
}

void rendering_free(Rendering *rendering) {
    for (size_t i = 0; rendering->outputs && i < emitter_count; i++) {
        output_free(&rendering->outputs[i]);
    }
}
