/* The part of the map that is shown. Saucers keep to it, so it is the simulation's to move. */
#pragma once

#include "sim/entity.h"

void view_start(World *world);
void view_follow(World *world);

/* Where a hero may be: on the map, and inside the view that all the players share. */
Rect view_bounds(const World *world);
