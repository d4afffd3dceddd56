/* Points, and the chain that multiplies them. */
#pragma once

#include "sim/entity.h"

/* Adds points, times the chain. Nothing scores once the level is over. */
void score_add(World *world, int32_t points, Point at);

/* Scores a monster or UFO that is gone. Crossfire scores triple and builds the chain. */
void score_kill(World *world, const Entity *victim, const Hit *hit);

void score_step(World *world);
