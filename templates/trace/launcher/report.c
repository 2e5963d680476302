#include "launcher/report.h"

static void add_part(Text *out, const Message *message, Part part, const char *if_empty) {
    if (message->lengths[part] == 0) {
        add(out, if_empty);
    } else {
        add_bytes(out, message_part(message, part), message->lengths[part]);
    }
}

static void add_quoted_part(Text *out, const Message *message, Part part) {
    add_quoted(out, message_part(message, part), message->lengths[part]);
}

/* Of a call that never returned there is only the params struct: what it pointed to is gone. */
static bool add_params(Text *out, const Message *entry, bool json) {
    const cudesc_callback *callback = cudesc_find_callback(entry->domain, entry->id);
    if (!callback || !callback->params ||
        callback->params->size != entry->lengths[PART_ARGUMENTS]) {
        return false;
    }
    const void *params = message_part(entry, PART_ARGUMENTS);
    cudesc_format_options options = {.json = json, .as_arguments = true};
    size_t size = cudesc_format_record(NULL, 0, callback->params, params, &options) + 1;
    out->length +=
        cudesc_format_record(text_reserve(out, size), size, callback->params, params, &options);
    return true;
}

static void add_arguments(Text *out, const Call *call, bool json) {
    const Message *message = call->message;
    if (message->decoded && (call_returned(call) || message->lengths[PART_ARGUMENTS] == 0)) {
        add_part(out, message, PART_ARGUMENTS, json ? "{}" : "");
    } else if (!message->decoded || !add_params(out, message, json)) {
        add(out, json ? "null" : "...");
    }
}

static void add_thread(Text *out, const Report *report, const Call *call) {
    if (call->pid != report->first_pid || call->message->tid != report->first_tid) {
        add(out, "[pid ");
        add_number(out, call->pid);
        add(out, " tid ");
        add_number(out, call->message->tid);
        add(out, "] ");
    }
}

static void add_line(Text *out, const Report *report, const Call *call) {
    add_thread(out, report, call);
    for (unsigned level = 0; level < call->depth; level++) {
        add(out, "  ");
    }
    add_part(out, call->message, PART_NAME, "?");
    add(out, "(");
    add_arguments(out, call, false);
    if (call->message->lengths[PART_KERNEL]) {
        add(out, ", kernel=");
        add_quoted_part(out, call->message, PART_KERNEL);
    }
    add(out, ") = ");
    add_part(out, call->message, PART_RESULT, call_returned(call) ? "?" : "? <unfinished>");
    add(out, "\n");
}

/* These two are the members that JSON Lines and Chrome's format have in common. */
static void add_json_ids(Text *out, const Call *call) {
    add(out, "\"pid\":");
    add_number(out, call->pid);
    add(out, ",\"tid\":");
    add_number(out, call->message->tid);
}

static void add_json_outcome(Text *out, const Call *call) {
    add(out, "\"args\":");
    add_arguments(out, call, true);
    if (call->message->lengths[PART_KERNEL]) {
        add(out, ",\"kernel\":");
        add_quoted_part(out, call->message, PART_KERNEL);
    }
    add(out, ",\"result\":");
    add_part(out, call->message, PART_RESULT, "null");
    add(out, call->message->failed ? ",\"failed\":true" : ",\"failed\":false");
}

static void add_json_line(Text *out, const Report *report, const Call *call) {
    add(out, "{");
    add_json_ids(out, call);
    add(out, ",\"start_ns\":");
    add_number(out, call->start - report->origin);
    add(out, ",\"duration_ns\":");
    if (call_returned(call)) {
        add_number(out, call_duration(call));
    } else {
        add(out, "null");
    }
    add(out, ",\"depth\":");
    add_number(out, call->depth);
    add(out, ",\"api\":\"");
    add(out, api_name(call->message->domain));
    add(out, "\",\"function\":");
    add_quoted_part(out, call->message, PART_NAME);
    add(out, ",");
    add_json_outcome(out, call);
    add(out, "}\n");
}

static void add_microseconds(Text *out, uint64_t ns) {
    add_number(out, ns / 1000);
    add(out, ns % 1000 < 10 ? ".00" : ns % 1000 < 100 ? ".0" : ".");
    add_number(out, ns % 1000);
}

/* An event that begins and has no end shows as unfinished. */
static void add_chrome_event(Text *out, const Report *report, const Call *call) {
    add(out, report->has_calls ? ",{\"name\":" : "{\"name\":");
    add_quoted_part(out, call->message, PART_NAME);
    add(out, ",\"cat\":\"");
    add(out, api_name(call->message->domain));
    add(out, "\",");
    add_json_ids(out, call);
    add(out, ",\"ts\":");
    add_microseconds(out, call->start - report->origin);
    if (call_returned(call)) {
        add(out, ",\"ph\":\"X\",\"dur\":");
        add_microseconds(out, call_duration(call));
    } else {
        add(out, ",\"ph\":\"B\"");
    }
    add(out, ",\"args\":{");
    add_json_outcome(out, call);
    add(out, "}}\n");
}

bool report_open(Report *report, const Options *options) {
    *report = (Report){.options = options, .origin = now_ns()};
    if (!sink_open(&report->sink, options->output)) {
        return false;
    }
    if (options->chrome) {
        add(&report->sink.text, "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n");
    }
    return true;
}

bool report_wants(const Report *report, const Call *call) {
    return !report->options->settings.failed_only || call->message->failed || !call_returned(call);
}

void report_call(Report *report, const Call *call) {
    if (!report->has_calls) {
        report->first_pid = call->pid;
        report->first_tid = call->message->tid;
    }
    if (report->options->settings.summary) {
        summary_add(&report->summary, call);
    } else if (report->options->chrome) {
        add_chrome_event(&report->sink.text, report, call);
    } else if (report->options->settings.json) {
        add_json_line(&report->sink.text, report, call);
    } else {
        add_line(&report->sink.text, report, call);
    }
    sink_commit(&report->sink);
    report->has_calls = true;
}

void report_notice(Report *report, const Message *notice) {
    if (notice->id < NOTICE_COUNT && !report->said[notice->id]) {
        report->said[notice->id] = true;
        sink_flush(&report->sink);
        say("%.*s", (int)notice->lengths[PART_NAME], message_part(notice, PART_NAME));
    }
}

void report_close(Report *report) {
    summary_finish(&report->summary, &report->sink, report->options->settings.json);
    if (report->options->chrome) {
        add(&report->sink.text, "]}\n");
    }
    sink_close(&report->sink);
}
