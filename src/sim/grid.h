/* Which monsters are where: a list for each square, and one more for the UFOs. The lists are kept
 * in slot order, so they depend on the state alone and not on how it came about. */
#pragma once

#include "sim/entity.h"

enum {
    CROWD_MAX = 96
};

typedef struct Crowd {
    int32_t count;
    Entity *members[CROWD_MAX];
} Crowd;

void grid_clear(World *world);

/* These two pass over anything but a monster or a UFO. */
void grid_insert(World *world, Entity *entity);
void grid_remove(World *world, Entity *entity);

void grid_move(World *world, Entity *monster, Point square);

/* The monsters that stand on a square or are stepping into it, one after another. */
Entity *grid_first(World *world, Point square);
Entity *grid_first_ufo(World *world);
Entity *grid_next(World *world, const Entity *entity);

/* The monsters that a circle touches. */
void grid_gather(World *world, Point at, int32_t radius, Crowd *crowd);
