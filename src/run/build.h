/* From a Level to the World in which it is played. */
#pragma once

#include "level/level.h"
#include "sim/world.h"

/* Not yet started, so that the caller can still bring things in from an earlier level.
 * A level with no map is Invasion's. Null if memory runs out. */
World *level_build(const Level *level, const Tuning *tuning, const RunState *run,
                   const Kind heroes[MAX_PLAYERS], Error *error);
