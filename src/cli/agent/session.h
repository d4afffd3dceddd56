/* An agent's game: each request is carried out, and gets one reply. */
#pragma once

#include <jansson.h>

#include "cli/agent/request.h"
#include "cli/agent/snapshots.h"
#include "cli/cli.h"
#include "run/trace.h"

typedef struct Session {
    Path what; /* with the options, what a reset opens */
    RunOptions options;
    Outputs outputs;    /* those of the command line */
    int32_t tick_limit; /* negative for none */
    Timeline now;
    Snapshots snapshots;
    TraceFile trace;
    bool is_broken; /* by a failure in the middle of a step, which no request can mend */
    Buffer events;  /* of the latest step */
} Session;

/* Starts from {0}. Close it whether this fails or not. */
bool session_open(Session *session, const Options *options, Error *error);
void session_close(Session *session);

/* On failure it returns null, and the game is as it was, unless the session is broken. */
json_t *session_answer(Session *session, const Request *request, Error *error);
