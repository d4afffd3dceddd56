/* What a weapon would cover, and whom it would hit. */
#pragma once

#include "sim/sky/shapes.h"
#include "sim/world.h"

enum {
    MOST_HOPS = 24
};

/* Those whom a shot will hit: all that its mark covers, and those that a chain leaps on to. */
typedef struct Victims {
    Mark mark;
    int32_t hop_count;
    const Entity *hops[MOST_HOPS]; /* in the order of the leaps */
} Victims;

/* How a weapon is laid and what else it does. Its footprint is in shapes.c. */
typedef struct ShapeClass {
    bool is_laid_along; /* the caller's facing, by its kind's `length` */
    /* These are optional. */
    void (*follow)(Mark *mark, const Entity *caller); /* each tick after the caller has dashed */
    void (*leap)(const World *world, Weapon weapon, Victims *victims);
    /* After its hits. Returns whether it did anything. */
    bool (*land)(World *world, Weapon weapon, const Mark *mark);
} ShapeClass;

extern const ShapeClass shape_classes[SHAPE_COUNT];

/* The ticks that it takes to charge. */
int32_t weapon_charge_ticks(const World *world, Weapon weapon);

/* Its footprint on a hero's square, turned by their facing. */
Mark weapon_mark(const World *world, Weapon weapon, const Entity *hero);

Victims weapon_victims(const World *world, Weapon weapon, const Mark *mark);
bool victims_include(const World *world, const Victims *victims, const Entity *entity);
