/* What a level's sky can do for a hero, and whether the level can do without it. */
#pragma once

#include "level/level.h"

/* Whether a UFO of the alarm, or one that is there from the start, turns the tile into a way. */
bool level_sky_freezes(const Level *level, TileId tile);

/* Finds a goal that is out of reach but for frozen water. False if there is none. */
bool level_needs_frost(const Level *level, Point *goal);

/* As a trick shot, or for a crossing by frost. `reason` says which. */
bool level_needs_sky(const Level *level, Error *reason);
