/* Telling levels apart by what is in them. */
#pragma once

#include "level/level.h"
#include "sim/world.h"

Digest level_digest(const Level *level);

/* Release 1.0 stored no digest of a level. This one is of all in a World that play never changes:
 * the level's name, size and settings, its routes, and how much treasure it began with. */
Digest level_digest_from_1_0(const World *world);
