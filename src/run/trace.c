#include "run/trace.h"

#include <errno.h>
#include <string.h>

#include "base/platform/pattern.h"
#include "base/platform/safe_file.h"

static bool fail(const TraceFile *trace, Error *error) {
    return error_at(error, trace->path, 0, "cannot write the trace: %s", strerror(errno));
}

/* A trace from a window has notes, which start with `#`, and may end before its first event. */
bool trace_is_recognised(const char *start) {
    static const char pattern[] = "^(# [^\n]*\n)*"
                                  "([0-9]+ [^ \n]+ [a-z_]+ [^ \n]+ at -?[0-9]+,-?[0-9]+ amount |# "
                                  "drawing by (GPU|software)\n)"
                                  "|^(# (warning|notice) [^\n]*\n)+$";
    return pattern_matches(pattern, start);
}

bool trace_can_open(const char *path, Error *error) {
    return log_is_allowed(path) || fail(&(TraceFile){.path = path}, error);
}

bool trace_open(TraceFile *trace, const char *path, Error *error) {
    *trace = (TraceFile){.path = path};
    if (path == NULL) {
        return true;
    }
    trace->file = strcmp(path, "-") == 0 ? stdout : log_open(path);
    return trace->file != NULL || fail(trace, error);
}

bool trace_write(TraceFile *trace, const Content *content, Events events, Error *error) {
    if (trace->file == NULL || events.count == 0) {
        return true;
    }
    Buffer lines = {0};
    for (int32_t i = 0; i < events.count; i++) {
        event_describe(content, &events.items[i], &lines);
    }
    const bool ok =
        !lines.failed && fputs(buffer_text(&lines), trace->file) >= 0 && fflush(trace->file) == 0;
    buffer_free(&lines);
    return ok || fail(trace, error);
}

bool trace_close(TraceFile *trace, Error *error) {
    FILE *file = trace->file;
    trace->file = NULL;
    return file == NULL || file == stdout || fclose(file) == 0 || fail(trace, error);
}
