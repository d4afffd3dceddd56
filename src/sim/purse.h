/* Money and greed. Treasure fills a purse that all share. Past the quota it also raises the alarm
 * and brings hunters, and half of that greed follows the heroes to their next raid. */
#pragma once

#include "sim/world.h"

/* Does nothing in a mode with no purse. Money that is paid out is negative. */
void purse_add(World *world, int32_t money);

/* Call when a piece of treasure has been taken and counted. */
void purse_note_treasure(World *world, TileId tile);

/* How many more pieces can be taken with no greed. */
int32_t purse_free_treasure(const World *world);

/* Call each tick: it sends the hunters that are due. */
void purse_step(World *world);

/* The greed that the next raid begins with. */
int32_t purse_greed_that_follows(const World *world);
