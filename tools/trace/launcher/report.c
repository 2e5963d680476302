#include "launcher/report.h"

static void add_kernel(Text *out, const char *key, const Message *message) {
    if (message->lengths[PART_KERNEL]) {
        add(out, key);
        add_quoted(out, message_part(message, PART_KERNEL), message->lengths[PART_KERNEL]);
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

static void add_line(Text *out, Report *report, const Call *call) {
    add_thread(out, report, call);
    for (unsigned level = 0; level < call->depth; level++) {
        add(out, "  ");
    }
    add(out, decode_function(&report->decoder, call->message));
    add(out, "(");
    if (!decode_arguments(&report->decoder, out, call->message)) {
        add(out, "...");
    }
    add_kernel(out, ", kernel=", call->message);
    add(out, ") = ");
    if (!decode_status(&report->decoder, out, call->message)) {
        add(out, call_returned(call) ? "?" : "? <unfinished>");
    }
    add(out, "\n");
}

/* These two are the members that JSON Lines and Chrome's format have in common. */
static void add_json_ids(Text *out, const Call *call) {
    add(out, "\"pid\":");
    add_number(out, call->pid);
    add(out, ",\"tid\":");
    add_number(out, call->message->tid);
}

static void add_json_outcome(Text *out, Decoder *decoder, const Message *message) {
    add(out, "\"args\":");
    if (!decode_arguments(decoder, out, message)) {
        add(out, "null");
    }
    add_kernel(out, ",\"kernel\":", message);
    add(out, ",\"result\":");
    if (!decode_status(decoder, out, message)) {
        add(out, "null");
    }
    add(out, message_failed(message) ? ",\"failed\":true" : ",\"failed\":false");
}

static void add_json_line(Text *out, Report *report, const Call *call) {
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
    add(out, "\",\"function\":\"");
    add(out, decode_function(&report->decoder, call->message));
    add(out, "\",");
    add_json_outcome(out, &report->decoder, call->message);
    add(out, "}\n");
}

static void add_microseconds(Text *out, uint64_t ns) {
    add_number(out, ns / 1000);
    add(out, ns % 1000 < 10 ? ".00" : ns % 1000 < 100 ? ".0" : ".");
    add_number(out, ns % 1000);
}

/* An event that begins and has no end shows as unfinished. */
static void add_chrome_event(Text *out, Report *report, const Call *call) {
    add(out, report->has_calls ? ",{\"name\":\"" : "{\"name\":\"");
    add(out, decode_function(&report->decoder, call->message));
    add(out, "\",\"cat\":\"");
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
    add_json_outcome(out, &report->decoder, call->message);
    add(out, "}}\n");
}

bool report_open(Report *report, const Options *options) {
    *report = (Report){.options = options, .origin = now_ns()};
    if (!sink_open(&report->sink, options->output)) {
        return false;
    }
    decoder_open(&report->decoder, options->json || options->chrome);
    if (options->chrome) {
        add(&report->sink.text, "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n");
    }
    return true;
}

bool report_wants(const Report *report, const Call *call) {
    return !report->options->settings.failed_only || message_failed(call->message) ||
           !call_returned(call);
}

void report_call(Report *report, const Call *call) {
    if (!report->has_calls) {
        report->first_pid = call->pid;
        report->first_tid = call->message->tid;
    }
    if (report->options->settings.summary) {
        summary_add(&report->summary, call, decode_function(&report->decoder, call->message));
    } else if (report->options->chrome) {
        add_chrome_event(&report->sink.text, report, call);
    } else if (report->options->json) {
        add_json_line(&report->sink.text, report, call);
    } else {
        add_line(&report->sink.text, report, call);
    }
    sink_commit(&report->sink);
    report->has_calls = true;
}

void report_notice(Report *report, uint32_t notice, const char *text, int length) {
    if (notice < NOTICE_COUNT && !report->said[notice]) {
        report->said[notice] = true;
        sink_flush(&report->sink);
        say("%.*s", length, text);
    }
}

void report_close(Report *report) {
    summary_finish(&report->summary, &report->sink, report->options->json);
    if (report->options->chrome) {
        add(&report->sink.text, "]}\n");
    }
    sink_close(&report->sink);
    decoder_close(&report->decoder);
}
