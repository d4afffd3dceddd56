/* A rule set: what sets one kind of game apart, over the one simulation. */
#pragma once

#include "sim/goals/goal.h"

typedef struct RuleSet {
    bool has_map;
    bool has_sky;
    int32_t turn_ticks; /* 0 in real time */
    int32_t bag_slots;
    const GoalClass *goal; /* null where the level names it */
} RuleSet;

extern const RuleSet rule_sets[RULES_COUNT];

static inline const RuleSet *rules_of(const World *world) {
    return &rule_sets[world->run.rules];
}

static inline const GoalClass *goal_of(const World *world) {
    const GoalClass *goal = rules_of(world)->goal;
    return goal != NULL ? goal : goal_classes[world->settings.goal];
}

static inline bool rules_are_turn_based(const World *world) {
    return rules_of(world)->turn_ticks > 0;
}

static inline bool rules_are_a_puzzle(const World *world) {
    return goal_of(world)->conduct != NULL;
}

/* Whether heroes and monsters may act in this tick. In real time they always may. */
static inline bool rules_is_turn(const World *world) {
    const int32_t turn_ticks = rules_of(world)->turn_ticks;
    return turn_ticks == 0 || (world_is_running(world) && world->level.ticks % turn_ticks == 0);
}

/* Turn-based moves are made at once; this draws the mover on its way from the last square. */
void rules_show_glide(const World *world, const Entity *walker, SceneActor *actor);

/* Ends the level, with its medals and bonus if it is won. OUTCOME_RUNNING does nothing. */
void rules_finish(World *world, Outcome outcome);

/* coach.c */
void coach_advise(const World *world, Hud *hud);
