/* A lit bomb or keg burns down, then hurts everything near it. */
#pragma once

#include "sim/world.h"

/* What it kills is to the credit of whoever lit it, and crossfire if that came from the sky.
 * With no lighter it is the sky's doing. */
Entity *explosive_light(World *world, Kind kind, Point at, int32_t fuse, const Entity *lighter);

extern const PropClass explosive_class;
