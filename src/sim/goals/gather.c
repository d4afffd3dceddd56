/* The classic Dungeon's goal: all the gold and health there is. */
#include "sim/goals/goal.h"

static Outcome step(World *world) {
    if (world->level.treasure_left > 0) {
        return OUTCOME_RUNNING;
    }
    /* Blobs may have eaten it all. Then the loss is nobody's kill, even if a friend fell. */
    world->level.killer = KIND_NONE;
    return world->level.treasure_taken > 0 ? OUTCOME_WON : OUTCOME_LOST;
}

const GoalClass gather_goal = {
    .name = "gather",
    .treasure = TRAIT_TREASURE,
    .start = goal_count_treasure,
    .step = step,
    .describe = goal_describe_treasure,
    .point = goal_point_to_treasure,
};
