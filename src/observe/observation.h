/* What a program is told of a game, by `agent` and by the library alike. docs/agent.md gives the
 * format, which only ever grows. */
#pragma once

#include <jansson.h>

#include "run/run.h"

/* Top-level keys of an observation, a bit for each. */
typedef uint64_t KeySet;

/* How a game stood before a step, so that what the step gained can be told. */
typedef struct StepStart {
    int32_t score, kills, crossfire_kills, depth, map_revision;
} StepStart;

typedef struct Observation {
    const Run *run;
    StepStart start;
    int32_t ticks;     /* that the step took; 0 if there was none */
    Events events;     /* of those ticks */
    bool is_cut_short; /* by a limit on the ticks */
} Observation;

StepStart observation_step_start(const World *world);
bool observation_has_new_map(const Observation *observation);

/* `type` is sent in any case. The map and its legend are large, so they are left out of the usual
 * keys unless they are wanted. */
KeySet observation_usual_keys(bool with_map, bool with_legend);

/* The error names the nearest key that exists. */
bool observation_add_key(KeySet *keys, const char *name, Error *error);

/* Only the keys in the set are worked out. Null if memory runs out. */
json_t *observation_json(const Observation *observation, KeySet keys);
