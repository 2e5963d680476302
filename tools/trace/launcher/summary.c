#include "launcher/summary.h"

#include <inttypes.h>
#include <stdlib.h>

struct Total {
    char function[sizeof((Decoder){0}.name)];
    const char *api;
    uint64_t calls, errors, time, longest;
};

static int by_name(const void *a, const void *b) {
    return strcmp(((const Total *)a)->function, ((const Total *)b)->function);
}

static int by_time(const void *a, const void *b) {
    uint64_t first = ((const Total *)a)->time;
    uint64_t second = ((const Total *)b)->time;
    return first == second ? by_name(a, b) : (first < second) - (first > second);
}

static Total *find_total(Summary *summary, const Total *key) {
    Total *total =
        summary->count ? bsearch(key, summary->totals, summary->count, sizeof *key, by_name) : NULL;
    if (total) {
        return total;
    }
    summary->totals = allocated(realloc(summary->totals, (summary->count + 1) * sizeof *key));
    total = &summary->totals[summary->count++];
    for (; total > summary->totals && by_name(total - 1, key) > 0; total--) {
        *total = total[-1];
    }
    *total = *key;
    return total;
}

void summary_add(Summary *summary, const Call *call) {
    Total key = {.api = call->decoder->api};
    memcpy(key.function, call->decoder->name, sizeof key.function);
    Total *total = find_total(summary, &key);
    uint64_t duration = call_duration(call);
    total->calls++;
    total->errors += message_failed(call->message);
    total->time += duration;
    total->longest = duration > total->longest ? duration : total->longest;
}

static void add_json(Text *out, const Total *total) {
    add_format(out, "{\"api\":\"%s\",\"function\":", total->api);
    add_quoted(out, total->function, strlen(total->function));
    add_format(out,
               ",\"calls\":%" PRIu64 ",\"errors\":%" PRIu64 ",\"total_ns\":%" PRIu64
               ",\"max_ns\":%" PRIu64 "}\n",
               total->calls, total->errors, total->time, total->longest);
}

static void add_row(Text *out, const Total *total) {
    add_format(out, "%10" PRIu64 " %8" PRIu64 " %12.3f %12.3f %12.3f  %s\n", total->calls,
               total->errors, (double)total->time / 1e6,
               (double)total->time / 1e3 / (double)total->calls, (double)total->longest / 1e3,
               total->function);
}

void summary_finish(Summary *summary, Sink *sink, bool json) {
    if (summary->count == 0) {
        return;
    }
    qsort(summary->totals, summary->count, sizeof *summary->totals, by_time);
    if (!json) {
        add_format(&sink->text, "%10s %8s %12s %12s %12s  %s\n", "calls", "errors", "total ms",
                   "mean us", "max us", "function");
    }
    for (size_t i = 0; i < summary->count; i++) {
        (json ? add_json : add_row)(&sink->text, &summary->totals[i]);
        sink_commit(sink);
    }
    free(summary->totals);
    *summary = (Summary){0};
}
