#pragma once

#include "sim/entity.h"

/* Drops a shell or an icicle, which marks its spot all the way down. */
Entity *falling_drop(World *world, const Entity *from, Kind kind, Point spot);

extern const PropClass shell_class;
