#include "sim/goals/goal.h"
#include "sim/sky/defender.h"

/* A row names the class that its file defines. Files store names, so past the first the order is
 * free. */
#define EACH_GOAL(ROW) ROW(loot) ROW(heist) ROW(hunt) ROW(horde) ROW(trick)

#define DECLARE_GOAL(name) extern const GoalClass name##_goal;
EACH_GOAL(DECLARE_GOAL)

#define GOAL_ROW(name) &name##_goal,
const GoalClass *const goal_classes[] = {EACH_GOAL(GOAL_ROW)};
const int32_t goal_class_count = COUNT_OF(goal_classes);

const char *hud_triumph(const Hud *hud) {
    return goal_classes[hud->goal]->triumph;
}

const char *hud_task(const Hud *hud) {
    const GoalClass *goal = goal_classes[hud->goal];
    return hud->rules == RULES_RAID && goal->task != NULL ? goal->task(hud) : "";
}

bool hud_is_looting(const Hud *hud) {
    return hud->rules == RULES_RAID && (goal_classes[hud->goal]->needs & NEEDS_TREASURE) != 0;
}

int32_t goal_count(const World *world, EntityTest *is_wanted) {
    int32_t count = 0;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        count += entity_exists(&world->entities[slot]) && is_wanted(&world->entities[slot]);
    }
    return count;
}

void goal_visit(const World *world, EntityTest *is_wanted, PlaceVisit *visit, void *context) {
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *entity = &world->entities[slot];
        if (entity_exists(entity) && is_wanted(entity)) {
            visit(context, entity->body.at);
        }
    }
}

void goal_point_to_defenders(const World *world, PlaceVisit *visit, void *context) {
    goal_visit(world, defender_is, visit, context);
}
