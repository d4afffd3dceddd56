/* Where an element meets the ground or a body. The table is data, in `[element]` sections. */
#pragma once

#include "sim/world.h"

static inline Reaction reaction_of(const World *world, const Hit *hit, Substance substance) {
    return (Reaction)world->tuning.elements[hit->element].reactions[substance];
}

/* Whether a reaction means anything for that substance. */
bool reaction_suits(Reaction reaction, Substance substance);

enum {
    MOST_POOL = 1024
};

/* The squares that one shot has run through, so that it runs through none twice. Starts as {0}. */
typedef struct Pool {
    int32_t count;
    Point squares[MOST_POOL];
} Pool;

/* Returns whether anything came of it. With a null pool, nothing is conducted. */
bool ground_react(World *world, Point square, const Hit *hit, Pool *pool);

/* The same hit as the ground or a body passes it on. */
static inline Hit hit_passed_on(const Hit *hit, Point from) {
    Hit passed = *hit;
    passed.type = HIT_ELEMENT;
    passed.from = from;
    return passed;
}

/* patches.c: ground that is changing. Each square of it is an entity, and there are at most so many
 * of a kind, so fire waits at its edge until some has burnt out. */
enum {
    MOST_PATCHES = 256
};

bool patch_ignite(World *world, Point square, const Hit *hit);
bool patch_douse(World *world, Point square);
/* Ice from which there is no way off holds. */
bool patch_melt(World *world, Point square);

/* Puts a tile on bare, soft ground where nobody is. Other ground lasts only as long as a thaw. */
void patch_lay(World *world, Point square, TileId tile);

/* Puts the square's uppermost tile through its `becomes`. */
void ground_transform(World *world, Point square);
