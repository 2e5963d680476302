/* What each release did to an entry: the history that `cudesc show` prints. */
#include "diff/history.h"

#include "emit/html/site.h"

static void add_to_history(Website *site, const Diff *diff, const Change *change, Entry *entry,
                           size_t slot) {
    Buffer json = {0};
    put_change(&json, site, diff, change);
    LIST_PUSH(site->arena, &entry->changes[slot], pool_take(pool_of(site, entry), &json));
    buffer_free(&json);
    char *mark = &entry->marks[slot];
    if ((*mark == MARK_PRESENT || *mark == MARK_CHANGED) && change->kind != CHANGE_ADDED) {
        *mark = change->breaks ? MARK_BROKEN : MARK_CHANGED;
    }
}

/* The timeline numbers its releases by their slots, from 1. */
static void follow_entry(Website *site, const Timeline *timeline, Entry *entry) {
    Arena scratch = {0};
    Timeline own = *timeline;
    own.arena = &scratch;
    History history = history_of(&own, (Subject){entry->decl->kind, entry->name, NULL});
    for (size_t i = 0; i < history.events.count; i++) {
        const Event *event = &history.events.items[i];
        size_t slot = (size_t)event->release.number - 1;
        const Model *model = entry->track->models[slot];
        const Diff diff = {.arena = &scratch, .old = model, .new = model};
        for (size_t j = 0; j < event->changes.count; j++) {
            add_to_history(site, &diff, &event->changes.items[j], entry, slot);
        }
    }
    arena_free(&scratch);
}

void find_histories(Website *site, const Track *track) {
    size_t releases = track->releases.count;
    for (size_t first = 0; releases > 1 && first < track->slot_count; first += releases) {
        Arena scratch = {0};
        Timeline timeline = {.arena = &scratch};
        for (size_t slot = first; slot < first + releases; slot++) {
            if (track->models[slot]) {
                timeline_add(&timeline, (Release){track->product, (int)slot + 1},
                             track->models[slot]);
            }
        }
        for (size_t i = 0; i < site->entries.count; i++) {
            Entry *entry = site->entries.items[i];
            if (entry->track == track && entry->decl) {
                follow_entry(site, &timeline, entry);
            }
        }
        arena_free(&scratch);
    }
}

void add_indirect_changes(Website *site, const Track *track, const Diff *diff, size_t slot) {
    for (size_t i = 0; i < diff->changes.count; i++) {
        const Change *change = &diff->changes.items[i];
        Entry *entry = site_entry(site, change->table, change->name);
        if (entry && entry->track == track &&
            (entry->callback || change->kind == CHANGE_FUNCTION_AFFECTED)) {
            add_to_history(site, diff, change, entry, slot);
        }
    }
}
