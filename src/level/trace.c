#include "level/trace.h"

#include <errno.h>
#include <string.h>

static bool fail(const Trace *trace, Error *error) {
    return error_at(error, trace->path, 0, "cannot write the trace: %s", strerror(errno));
}

bool trace_open(Trace *trace, const char *path, Error *error) {
    *trace = (Trace){.path = path};
    if (path == NULL) {
        return true;
    }
    trace->file = strcmp(path, "-") == 0 ? stdout : fopen(path, "w");
    return trace->file != NULL || fail(trace, error);
}

bool trace_write(Trace *trace, Events events, Error *error) {
    if (trace->file == NULL || events.count == 0) {
        return true;
    }
    Buffer lines = {0};
    for (int32_t i = 0; i < events.count; i++) {
        event_describe(&events.items[i], &lines);
    }
    const bool ok =
        !lines.failed && fputs(buffer_text(&lines), trace->file) >= 0 && fflush(trace->file) == 0;
    buffer_free(&lines);
    return ok || fail(trace, error);
}

bool trace_close(Trace *trace, Error *error) {
    FILE *file = trace->file;
    trace->file = NULL;
    return file == NULL || file == stdout || fclose(file) == 0 || fail(trace, error);
}
