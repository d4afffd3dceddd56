/* The wing: captured saucers, which take turns in one place of the queue and never fire unasked. */
#pragma once

#include "sim/world.h"

/* Puts a wingman in the sky for each place of the wing that is filled. */
void wing_take_off(World *world);

/* It joins, or merges with one of its kind. In a full wing it takes the spare place, until one is
 * released. */
void wing_add(World *world, Kind hull);

/* What adding one would make of it, and whether that would change anything. */
Weapon wing_merged(const World *world, Kind hull);
bool wing_gains_by(const World *world, Kind hull);

/* Adds the last UFO that was downed, if any. */
void wing_capture(World *world);

static inline bool wing_is_overfull(const World *world) {
    return world->run.wing[WING_PLACES].hull != KIND_NONE;
}

void wing_release(World *world, int32_t place);

/* After a call. It does nothing unless the saucer is a wingman. */
void wing_pass_turn(World *world, const Entity *saucer);

/* For a wingman, the one that is charging now; for any other saucer, itself. */
Entity *wing_whose_turn(World *world, Entity *saucer);
