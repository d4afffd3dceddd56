/* What must hold after every tick of any game, whatever the players do. */
#pragma once

#include "sim/scenario.h"

/* Call when a level has begun, and then laws_check after each tick of it. */
void laws_begin(void);
void laws_check(void);

/* On the map, in bags, and held by foes. */
int32_t items_in_play(TileId item);
