/* One line from an agent, checked and made into plain values. docs/agent.md gives the format. */
#pragma once

#include "base/file.h"
#include "sim/input.h"
#include "sim/scene.h"

enum {
    MAX_STEP_TICKS = 60 * TICKS_PER_SECOND
};

typedef enum Verb {
    VERB_STEP,
    VERB_OBSERVE,
    VERB_RESET,
    VERB_SNAPSHOT,
    VERB_RESTORE,
    VERB_FORGET,
    VERB_RECORD,
    VERB_SAVE,
    VERB_COUNT,
} Verb;

typedef struct Request {
    Verb verb;
    Input input; /* all but its perk, which depends on what is offered */
    int32_t ticks;
    char perk[NAME_BYTES]; /* each text is empty unless given */
    char name[NAME_BYTES];
    Path file, level;
    bool has_seed;
    uint64_t seed;
} Request;

bool request_parse(Request *request, const char *line, size_t length, Error *error);
