/* Which monsters are where: a list for each square, and one more for the UFOs. The lists are kept
 * in slot order, so they depend on the state alone and not on how it came about. */
#pragma once

#include "sim/entity.h"

void grid_clear(World *world);

/* These two pass over anything but a monster or a UFO. */
void grid_insert(World *world, Entity *entity);
void grid_remove(World *world, Entity *entity);

void grid_move(World *world, Entity *monster, Point square);

/* The monsters that stand on a square or are stepping into it, one after another. */
Entity *grid_first(World *world, Point square);
Entity *grid_first_ufo(World *world);
Entity *grid_next(World *world, const Entity *entity);

/* Whether it is a monster that spills over into the squares round its own. */
bool grid_is_large(const World *world, const Entity *entity);

/* A walk over the monsters that a circle touches. A copy of it goes on from the same place. */
typedef struct Nearby {
    World *world;
    Point at;
    int32_t radius;
    Point first, last; /* the corners of the squares to search */
    Point square;
    int32_t slot; /* the next to look at, or 0 */
    Entity *boss; /* still to look at, or null */
} Nearby;

Nearby grid_nearby(World *world, Point at, int32_t radius);

/* Null at the end. No monster may move or go during the walk. */
Entity *nearby_next(Nearby *nearby);

/* For what may move or remove them: finds them all first, and then visits each one that is left. */
typedef void MonsterVisit(World *world, Entity *monster, void *context);
void grid_visit(World *world, Point at, int32_t radius, MonsterVisit *visit, void *context);
