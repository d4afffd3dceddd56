/* What a weapon would cover, and whom it would hit. */
#pragma once

#include "sim/sky/shapes.h"
#include "sim/world.h"

enum {
    MOST_HOPS = 24
};

/* Those whom a mark dooms: all that it covers, and those that a chain leaps on to. */
typedef struct Doom {
    Mark mark;
    int32_t hop_count;
    const Entity *hops[MOST_HOPS]; /* in the order of the leaps */
} Doom;

/* How a weapon is laid and what else it does. Its footprint is in shapes.c. */
typedef struct ShapeClass {
    bool is_laid_along; /* the caller's facing, by its kind's `length` */
    /* These are optional. */
    void (*follow)(Mark *mark, const Entity *caller); /* each tick after the caller has dashed */
    void (*leap)(const World *world, Weapon weapon, Doom *doom);
    /* After its hits. Returns whether it did anything. */
    bool (*land)(World *world, Weapon weapon, const Mark *mark);
} ShapeClass;

extern const ShapeClass shape_classes[SHAPE_COUNT];

/* The ticks that it takes to charge. */
int32_t weapon_charge_ticks(const World *world, Weapon weapon);

/* Its footprint on a hero's square, turned by their facing. */
Mark weapon_mark(const World *world, Weapon weapon, const Entity *hero);

Doom weapon_doom(const World *world, Weapon weapon, const Mark *mark);
bool doom_takes(const World *world, const Doom *doom, const Entity *entity);
