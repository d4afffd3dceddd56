/* The readable log of everything that happens in a game. */
#pragma once

#include <stdio.h>

#include "content/event_words.h"

/* All zero, it logs nothing. */
typedef struct TraceFile {
    FILE *file;
    const char *path;
} TraceFile;

/* Whether a file that starts with this text is a trace, of this release or an earlier one. */
bool trace_is_recognised(const char *start);

/* Whether trace_open would be allowed this file. Nothing is written. */
bool trace_can_open(const char *path, Error *error);

/* "-" is stdout; a null path logs nothing. The path is borrowed. */
bool trace_open(TraceFile *trace, const char *path, Error *error);

/* A line for each event, flushed, so that the log can be followed as it grows. */
bool trace_write(TraceFile *trace, const Content *content, Events events, Error *error);

bool trace_close(TraceFile *trace, Error *error);
