/* A goal says how a level is won. Whatever the goal, it is lost when no hero is up. */
#pragma once

#include "sim/world.h"

/* Called for each place that the players should make for. */
typedef void PlaceVisit(void *context, Point at);

typedef struct GoalClass {
    const char *name;
    int32_t treasure; /* the trait of the tiles that count as its treasure, if any */
    void (*start)(World *world);
    Outcome (*step)(World *world); /* after the entities, while the level is running */
    GoalLine (*describe)(const World *world);
    void (*point)(const World *world, PlaceVisit *visit, void *context); /* optional */
} GoalClass;

/* Those that a level can name. The first is the default. */
extern const GoalClass *const goal_classes[];
extern const int32_t goal_class_count;

/* Each of these is the one goal of a classic's rules. */
extern const GoalClass gather_goal, waves_goal, forage_goal;

/* treasure.c: the parts of a goal that is to collect things. */
void goal_count_treasure(World *world);
GoalLine goal_describe_treasure(const World *world);
void goal_point_to_treasure(const World *world, PlaceVisit *visit, void *context);

/* forage.c: scatters items and obstacles over a bare map, all items within reach of (0, 0). */
void forage_scatter(World *world);
