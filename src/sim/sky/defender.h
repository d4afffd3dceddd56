/* The Defender: parked until the last treasure powers it up, then flown by a player. */
#pragma once

#include "sim/entity.h"

void defenders_power_up(World *world);
void defender_board(World *world, Entity *self, Entity *hero);

/* Restores a share of its armour. */
void defender_mend(World *world, Entity *self, int32_t percent);

/* The repair kit: mends the Defender that a hero flies, or rebuilds a wreck at their feet.
 * False if there is nothing to repair. */
bool defender_repair(World *world, Entity *hero);

/* Where its centre can go while it flies. */
Rect defender_zone(const World *world);
