/* Hunt: kill the champions, who are the bosses and the monsters that begin with plates. */
#include "base/translatable.h"
#include "sim/goals/goal.h"
#include "sim/monsters/monster.h"
#include "sim/sky/alarm.h"

enum {
    GRACE_TICKS = 2 * TICKS_PER_SECOND,
    TICKS_AN_ALARM = 15 * TICKS_PER_SECOND,
};

static bool is_champion(const Entity *entity) {
    return (entity->flags & FLAG_CHAMPION) != 0;
}

static void start(World *world) {
    const bool has_boss = world_boss(world) != NULL;
    goal_count_treasure(world);
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *entity = &world->entities[slot];
        const bool is_plated =
            entity_is(entity, FAMILY_MONSTER) && entity->plates > 0 && monster_is_herded(entity);
        entity->flags |= (has_boss ? entity_class(entity)->is_boss : is_plated) ? FLAG_CHAMPION : 0;
    }
    world->level.goal_total = goal_count(world, is_champion);
}

static Outcome step(World *world) {
    const Entity *boss = world_boss(world);
    if (boss != NULL && world->level.ticks == 1) {
        world_emit(world, EVENT_BOSS_APPEARED, boss, NULL);
    }
    if (world->level.ticks >= GRACE_TICKS) {
        alarm_raise(world, 1 + world->level.ticks / TICKS_AN_ALARM);
    }
    alarm_step(world);
    return goal_count(world, is_champion) == 0 ? OUTCOME_WON : OUTCOME_RUNNING;
}

static GoalLine describe(const World *world) {
    const int32_t total = world->level.goal_total;
    return (GoalLine){.done = total - goal_count(world, is_champion), .total = total};
}

static const char *task(const Hud *hud) {
    if (hud->boss_kind != KIND_NONE) {
        return N_("Beat the boss");
    }
    return hud->goal_line.total > 1 ? N_("Kill the champions") : N_("Kill the champion");
}

static void point(const World *world, PlaceVisit *visit, void *context) {
    goal_visit(world, is_champion, visit, context);
}

const GoalClass hunt_goal = {.name = "hunt",
                             .treasure = TRAIT_GOAL,
                             .needs = NEEDS_CHAMPION | NEEDS_SKY,
                             .triumph = N_("HUNTED DOWN!"),
                             .task = task,
                             .start = start,
                             .step = step,
                             .describe = describe,
                             .point = point};
