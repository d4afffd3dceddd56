/* Horde: every burrow is wide awake, and ever busier. Close them all, or outlast them. */
#include "base/translatable.h"
#include "sim/goals/goal.h"
#include "sim/monsters/monster.h"
#include "sim/sky/alarm.h"

enum {
    USUAL_SECONDS = 60, /* over which the alarm rises, where there is nothing to outlast */
    ROUSE_EVERY_TICKS = TICKS_PER_SECOND,
};

static bool is_burrow(const Entity *entity) {
    return entity_is(entity, FAMILY_MONSTER) && monster_class(entity)->is_rooted;
}

static void start(World *world) {
    goal_count_treasure(world);
    world->level.goal_total = goal_count(world, is_burrow);
}

static Outcome step(World *world) {
    const int32_t seconds = world->settings.outlast_seconds;
    const int32_t span = (seconds > 0 ? seconds : USUAL_SECONDS) * TICKS_PER_SECOND;
    alarm_raise(world, 1 + int_scale(int_min(world->level.ticks, span), MAX_ALARM, span));
    if (world->level.ticks % ROUSE_EVERY_TICKS == 0) {
        monsters_rouse(world);
    }
    alarm_step(world);
    const bool has_outlasted = seconds > 0 && world->level.ticks >= span;
    return has_outlasted || goal_count(world, is_burrow) == 0 ? OUTCOME_WON : OUTCOME_RUNNING;
}

static GoalLine describe(const World *world) {
    const int32_t total = world->level.goal_total;
    const int32_t ticks_left =
        world->settings.outlast_seconds * TICKS_PER_SECOND - world->level.ticks;
    return (GoalLine){.done = total - goal_count(world, is_burrow),
                      .total = total,
                      .ticks_left = int_max(0, ticks_left)};
}

static const char *task(const Hud *hud) {
    return hud->goal_line.ticks_left > 0 ? N_("Hold out, or call on every burrow")
                                         : N_("Call on every burrow");
}

static void point(const World *world, PlaceVisit *visit, void *context) {
    goal_visit(world, is_burrow, visit, context);
}

const GoalClass horde_goal = {.name = "horde",
                              .treasure = TRAIT_GOAL,
                              .needs = NEEDS_BURROW | NEEDS_SKY,
                              .has_horde = true,
                              .triumph = N_("HORDE BEATEN!"),
                              .task = task,
                              .start = start,
                              .step = step,
                              .describe = describe,
                              .point = point};
