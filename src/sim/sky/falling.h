#pragma once

#include "sim/entity.h"

/* A downed UFO comes down on the thickest of the crowd, and spares heroes. */
void wreck_drop(World *world, const Entity *ufo, const Hit *hit);

/* Drops a shell or a meteor, which marks its spot all the way down. */
Entity *falling_drop(World *world, const Entity *from, Kind kind, Point spot);

extern const PropClass shell_class;
