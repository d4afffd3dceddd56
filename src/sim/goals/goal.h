/* A goal says how a level is won. Whatever the goal, it is lost when no hero is up. */
#pragma once

#include "sim/world.h"

/* Called for each place that the players should make for. */
typedef void PlaceVisit(void *context, Point at);

/* What a level must have for its goal, which `check` sees to. */
typedef enum GoalNeed {
    NEEDS_TREASURE = 1 << 0,
    NEEDS_PRIZE = 1 << 1,    /* and a Defender */
    NEEDS_CHAMPION = 1 << 2, /* a boss, or a monster with plates */
    NEEDS_BURROW = 1 << 3,
    NEEDS_CALLS = 1 << 4, /* `calls:`, a saucer, and a monster */
    NEEDS_SKY = 1 << 5,
} GoalNeed;

typedef struct GoalClass {
    const char *name;
    int32_t treasure;    /* the trait of the tiles that count as its treasure, if any */
    int32_t needs;       /* GoalNeeds */
    bool has_horde;      /* burrows let out more, and more at once, as the alarm rises */
    const char *triumph; /* the headline of a win */
    const char *(*task)(const Hud *hud); /* what to do, in a few words; optional */
    void (*start)(World *world);
    Outcome (*step)(World *world); /* after the entities, while the level is running */
    GoalLine (*describe)(const World *world);
    void (*point)(const World *world, PlaceVisit *visit, void *context); /* optional */
    /* For a goal that is played an action at a time, against monsters that never act by themselves:
     * it reads the buttons and says which entities move, in place of their all being stepped. */
    void (*conduct)(World *world);
    Prompt (*advise)(const World *world); /* optional, in place of the coach */
} GoalClass;

/* Those that a level can name. The first is the default. */
extern const GoalClass *const goal_classes[];
extern const int32_t goal_class_count;

/* Each of these is the one goal of a classic's rules. */
extern const GoalClass gather_goal, waves_goal, forage_goal;

/* treasure.c: the parts of a goal that is to collect things. */
void goal_count_treasure(World *world);
int32_t goal_quota(const World *world); /* in pieces, of all that the level began with */
GoalLine goal_describe_treasure(const World *world);
void goal_point_to_treasure(const World *world, PlaceVisit *visit, void *context);

void goal_point_to_tiles(const World *world, int32_t traits, PlaceVisit *visit, void *context);
void goal_point_to_defenders(const World *world, PlaceVisit *visit, void *context);

/* For the entities that pass a test: how many there are, and a visit to the place of each. */
typedef bool EntityTest(const Entity *entity);
int32_t goal_count(const World *world, EntityTest *is_wanted);
void goal_visit(const World *world, EntityTest *is_wanted, PlaceVisit *visit, void *context);

/* forage.c: scatters items and obstacles over a bare map, all items within reach of (0, 0). */
void forage_scatter(World *world);
