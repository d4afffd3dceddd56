/* Who is there to be hunted, and one field of distances to them that all monsters share. */
#pragma once

#include "sim/entity.h"

/* Call before the heroes move, and after. */
void pursuit_refresh(World *world);

/* The nearest hero on foot or on the wing who is not hidden, or the decoy that stands for them. */
const Entity *pursuit_nearest_quarry(const World *world, Point at);

/* Steps from a square to the nearest quarry, or UNREACHED. */
int32_t pursuit_steps(World *world, Point square);
