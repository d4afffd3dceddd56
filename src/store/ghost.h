/* The hero of the player's best run on a level, to race against. */
#pragma once

#include "sim/world.h"
#include "store/store.h"

typedef struct Ghost Ghost;

/* For the level and difficulty that the scene shows. Null, which the others accept, if no run of
 * it has been won. */
Ghost *ghost_open(Store *store, const World *world);
void ghost_free(Ghost *ghost);

/* Where that hero was at this time on the level's clock. False once it had finished. */
bool ghost_actor(Ghost *ghost, int32_t level_ticks, SceneActor *actor);
