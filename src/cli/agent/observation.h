/* What an agent is told, as JSON. docs/agent.md gives the format, which only ever grows. */
#pragma once

#include <jansson.h>

#include "content/content.h"
#include "sim/event.h"
#include "sim/route_map.h"

/* What the ticks of one request came to. */
typedef struct StepTally {
    int32_t ticks, score, kills, crossfire_kills, treasure, damage;
    json_t *events; /* null once memory has run out */
} StepTally;

typedef enum Detail {
    DETAIL_PLAIN,
    DETAIL_MAP,
    DETAIL_LEGEND, /* and the map */
} Detail;

typedef struct Observation {
    const Scene *scene;
    const char *goal; /* its name */
    const RouteMap *route;
    StepTally tally;
    uint64_t hash;
    bool is_cut_short; /* by --ticks */
    Detail detail;
} Observation;

/* Adds a tick's events to the list, and counts their treasure and damage. */
void tally_events(StepTally *tally, const Content *content, Events events);

/* Takes over the tally's events. Null if memory runs out. */
json_t *observation_json(const Observation *observation);
