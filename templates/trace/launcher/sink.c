#include "launcher/sink.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum { FILE_BATCH = 1 << 16 };

bool sink_open(Sink *sink, const char *path) {
    /* A pipe keeps a write of PIPE_BUF bytes in one piece. */
    *sink = (Sink){.descriptor = STDERR_FILENO, .name = "stderr", .batch = PIPE_BUF};
    if (path && strcmp(path, "-") == 0) {
        sink->descriptor = STDOUT_FILENO;
        sink->name = "stdout";
    } else if (path) {
        sink->descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        sink->name = path;
        sink->batch = FILE_BATCH;
    }
    if (sink->descriptor < 0) {
        say("cannot write %s: %s", path, strerror(errno));
    }
    return sink->descriptor >= 0;
}

static void write_out(Sink *sink, size_t size) {
    for (size_t done = 0; done < size && !sink->is_broken;) {
        ssize_t written = write(sink->descriptor, sink->text.data + done, size - done);
        if (written >= 0) {
            done += written;
        } else if (errno == EAGAIN) { /* the command has made the stream non-blocking */
            poll(&(struct pollfd){.fd = sink->descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            say("cannot write %s: %s; the trace stops here", sink->name, strerror(errno));
            sink->is_broken = true;
        }
    }
    sink->text.length -= size;
    memmove(sink->text.data, sink->text.data + size, sink->text.length);
}

void sink_commit(Sink *sink) {
    if (sink->text.length > sink->batch) {
        write_out(sink, sink->committed);
    }
    sink->committed = sink->text.length;
}

void sink_flush(Sink *sink) {
    if (sink->text.length > 0) {
        write_out(sink, sink->text.length);
    }
    sink->committed = 0;
}

void sink_close(Sink *sink) {
    sink_flush(sink);
    free(sink->text.data);
    if (sink->descriptor > STDERR_FILENO && close(sink->descriptor) != 0 && !sink->is_broken) {
        say("cannot write %s: %s", sink->name, strerror(errno));
    }
}
