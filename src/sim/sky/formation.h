/* Against a Defender over a map, UFOs fly in formation, and dive at it in turn. */
#pragma once

#include "sim/world.h"

/* Whether this one does now. `target` is as for a UfoClass. */
bool formation_holds(const World *world, const Entity *self, const Entity *target);

/* In place of its own move. */
void formation_move(World *world, Entity *self);

/* Begins a dive if it is this one's turn, or carries one on. While this returns true, the UFO does
 * nothing else. */
bool formation_dive(World *world, Entity *self, const Entity *target);
