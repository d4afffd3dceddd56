#pragma once

#include "sim/entity.h"

/* Drops a shell or an icicle, which marks its spot all the way down. */
/* A downed UFO comes down on the thickest of the crowd, and spares heroes. */
void wreck_drop(World *world, const Entity *ufo, const Hit *hit);

Entity *falling_drop(World *world, const Entity *from, Kind kind, Point spot);

extern const PropClass shell_class;
