/* Makes a raid of a map that lacks a hero or treasure, such as one drawn for another game. */
#pragma once

#include "level/check/reach.h"
#include "level/check/regions.h"
#include "level/level.h"

/* Whether its goal demands treasure, and it has none. */
bool level_lacks_treasure(const Level *level);

/* Whether level_populate would find squares for what the level lacks. */
bool level_has_room(const Level *level, Regions *regions);

/* Whether it is out of reach, and a raid that kept it could not be won. */
bool level_strands_tile(const Level *level, const Reach *reach, Point square);
bool level_strands_thing(const Reach *reach, const Thing *thing);

/* Adds what is missing, in the hero's region, or else the one with most treasure, or else the
 * largest, with a preference for one that is fenced in. A level with both a hero and treasure is
 * left as it is. */
bool level_populate(Level *level, uint64_t seed, Error *error);
