/* A run that is stepped with no window, and the files that are wanted of it. */
#pragma once

#include "present/screenshot.h"
#include "run/trace.h"
#include "store/outputs.h"
#include "store/recorder.h"

/* Starts as {0}, but for its outputs. */
typedef struct Capture {
    Outputs outputs; /* the save, the replay and the picture; the caller opens `trace` */
    Run run;
    TraceFile trace;
    Recorder *recorder; /* null unless asked for, as is the screenshot */
    Screenshot *screenshot;
} Capture;

/* Takes the run, even on failure, in place of any before it. */
bool capture_begin(Capture *capture, Run run, Error *error);

bool capture_step(Capture *capture, const Input *input, Error *error);

/* Ends the trace, and writes the other files. */
bool capture_write(Capture *capture, Error *error);

void capture_close(Capture *capture);
