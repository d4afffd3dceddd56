/* Lasers from the sky, and bolts: lasers that have been turned against it. */
#pragma once

#include "sim/entity.h"

/* From the shooter's centre, along a direction, until it hits something or leaves the field. */
Entity *laser_fire(World *world, const Entity *shooter, Point direction);

/* The same toward a ring, where it bursts. */
Entity *laser_fire_at_ring(World *world, const Entity *shooter, Point ring, int32_t radius);

/* The ticks that a laser takes from one place to another. */
int32_t laser_flight_ticks(const World *world, Point from, Point to);

static inline bool laser_is(const Entity *entity) {
    return entity->kind == KIND_LASER;
}

/* The first laser within a radius, or null. */
Entity *laser_near(World *world, Point at, int32_t radius);

/* Turns all the lasers within reach of `by` into bolts: toward a side (-1 or 1), at the nearest
 * monster there, or with 0 back up at their shooters. Returns whether there were any. */
bool lasers_swat(World *world, const Entity *by, int32_t reach, int32_t side);

/* A bolt that homes on a UFO; if that is gone or was never named, on the nearest. */
void bolt_send_up(World *world, const Entity *sender, Point from, Handle ufo);

/* A bolt that flies straight, or homes on a monster if one is named. */
void bolt_send_along(World *world, const Entity *sender, Point from, Point direction,
                     Handle monster);

/* Hurts the monsters round a laser or bolt, and removes it. */
void laser_burst(World *world, Entity *self, int32_t radius);

/* Lets a pillar stop it, or a mirror turn it. Returns whether either did. */
bool laser_meets_fixture(World *world, Entity *self, Point last_square);
