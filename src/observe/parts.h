/* The larger parts of an observation. Each gives the value of one key, or null if memory runs
 * out. */
#pragma once

#include "observe/json.h"
#include "observe/observation.h"

/* An observation with the Scene of its moment. Reading the Scene, and not the World, keeps a
 * program from learning more than a player could see. */
typedef struct Observed {
    const Observation *observation;
    const Content *content;
    const Scene *scene;
    const Hud *hud;
} Observed;

/* actors.c */
json_t *observe_players(const Observed *seen);
json_t *observe_actors(const Observed *seen);
json_t *observe_warnings(const Observed *seen);
json_t *observe_pointers(const Observed *seen);

/* step.c */
json_t *observe_step(const Observed *seen);
json_t *observe_events(const Observed *seen);

/* offers.c */
json_t *observe_offers(const Observed *seen);
json_t *observe_perks_offered(const Observed *seen);
json_t *observe_route(const Observed *seen);

/* map.c */
json_t *observe_map(const Observed *seen);
json_t *observe_legend(const Observed *seen);
