/* A rule set: what sets one kind of game apart, over the one simulation. */
#pragma once

#include "sim/world.h"

typedef struct RuleSet {
    bool has_map;
    bool has_sky;
    int32_t turn_ticks; /* 0 in real time */
    int32_t bag_slots;
    TileTrait goal; /* the treasure that must be collected */
    void (*start)(World *world);
    void (*step)(World *world); /* after the entities, while the game is running */
} RuleSet;

extern const RuleSet raid_rules, dungeon_rules, invasion_rules, forage_rules;
extern const RuleSet *const rule_sets[RULES_COUNT];

static inline const RuleSet *rules_of(const World *world) {
    return rule_sets[world->run.rules];
}

static inline bool rules_are_turn_based(const World *world) {
    return rules_of(world)->turn_ticks > 0;
}

/* Whether heroes and monsters may act in this tick. In real time they always may. */
static inline bool rules_is_turn(const World *world) {
    const int32_t turn_ticks = rules_of(world)->turn_ticks;
    return turn_ticks == 0 || (world_is_running(world) && world->level.ticks % turn_ticks == 0);
}

/* Turn-based moves are made at once; this draws the mover on its way from the last square. */
void rules_show_glide(const World *world, const Entity *walker, SceneActor *actor);

/* Counts the goal's treasure: on the map, and what monsters will leave. */
void rules_count_treasure(World *world);

/* Ends the level, with its medals and bonus if it is won. */
void rules_finish(World *world, Outcome outcome);

/* raid.c. Does nothing where there is no sky. */
void raid_raise_alarm(World *world, int32_t to);

/* perks.c */
void perks_offer(World *world);

/* forage.c: scatters items and obstacles over a bare map, all items within reach of (0, 0). */
void forage_scatter(World *world);

/* coach.c */
void coach_advise(const World *world, Hud *hud);
