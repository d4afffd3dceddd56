/* The Defender: parked until the last treasure powers it up, then flown by a player. */
#pragma once

#include "sim/world.h"

static inline bool defender_is(const Entity *entity) {
    return entity->kind == KIND_DEFENDER;
}

static inline int32_t defenders_count(const World *world) {
    return world->cache.kind_counts[KIND_DEFENDER];
}

static inline Entity *defender_roll_out(World *world, Point at) {
    return entity_spawn(world, KIND_DEFENDER, at);
}

/* Whether monsters can leap at it. */
bool defender_is_low(const Entity *self);

void defenders_power_up(World *world);
void defender_board(World *world, Entity *self, Entity *hero);

/* Restores a share of its armour. */
void defender_mend(World *world, Entity *self, int32_t percent);

/* The repair kit: mends the Defender that a hero flies, or rebuilds a wreck at their feet.
 * False if there is nothing to repair. */
bool defender_repair(World *world, Entity *hero);

/* Where its centre can go while it flies. */
Rect defender_zone(const World *world);
