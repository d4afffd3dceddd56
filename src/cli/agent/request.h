/* One line from an agent, checked and made into plain values. docs/agent.md gives the format. */
#pragma once

#include "base/file.h"
#include "observe/observation.h"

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

/* What a reset changes of the last game's options. A number is -1, and the wing empty, unless
 * given. */
typedef struct ResetOptions {
    int32_t hero, players, difficulty, rules, heat; /* the hero counts from KIND_PLAIN */
    char wing[ID_BYTES];
    bool has_seed;
    uint64_t seed;
} ResetOptions;

typedef struct Request {
    Verb verb;
    Input input; /* all but its perk, which depends on what is offered */
    int32_t ticks;
    char perk[NAME_BYTES]; /* each text is empty unless given */
    char name[NAME_BYTES];
    Path file, level;
    ResetOptions reset;
    bool has_keys;
    KeySet keys; /* that the reply is to have */
} Request;

bool request_parse(Request *request, const char *line, size_t length, Error *error);
