/* Loot: take the treasure, or a quota of it, while the alarm rises, then clear the sky. */
#include "base/translatable.h"
#include "sim/goals/goal.h"
#include "sim/heroes/party.h"
#include "sim/sky/alarm.h"
#include "sim/sky/defender.h"

enum {
    FINALE_WAIT = 90,
    BOSS_ALARM = 2,
    BOSS_GRACE_TICKS = 2 * TICKS_PER_SECOND,
};

static void begin_finale(World *world) {
    world->level.phase = PHASE_DEFEND;
    alarm_raise(world, MAX_ALARM);
    const Wave *finale = &world->settings.finale;
    for (int32_t i = 0; i < finale->count; i++) {
        space_game_call(world, finale->kinds[i]);
    }
    /* Two more, from the wave's start, for each further player. */
    for (int32_t i = 0; finale->count > 0 && i < 2 * (party_size(world) - 1); i++) {
        space_game_call(world, finale->kinds[i % finale->count]);
    }
    world->sky.arrival_rest = FINALE_WAIT;
    world_emit(world, EVENT_WAVE_BEGAN, NULL, NULL)->amount = 1;
    defenders_power_up(world);
}

static GoalLine describe(const World *world) {
    return (GoalLine){.done = world->level.treasure_taken, .total = goal_quota(world)};
}

/* The alarm rises with each piece that is taken or lost. */
static void step_looting(World *world) {
    const LevelState *level = &world->level;
    const int32_t gone = level->treasure_taken + level->treasure_lost;
    const int32_t total = goal_quota(world) + level->treasure_lost;
    const bool has_boss = world_boss(world) != NULL;
    if (level->treasure_taken > 0) {
        alarm_raise(world, 1 + int_scale(gone - 1, MAX_ALARM - 1, total - 1));
    }
    if (has_boss && level->ticks == 1) {
        world_emit(world, EVENT_BOSS_APPEARED, world_boss(world), NULL);
    }
    if (has_boss && level->ticks >= BOSS_GRACE_TICKS) {
        alarm_raise(world, BOSS_ALARM);
    }
    if (level->treasure_taken >= goal_quota(world) && !has_boss) {
        begin_finale(world);
    }
    alarm_step(world);
}

static Outcome step(World *world) {
    const LevelState *level = &world->level;
    const GameTuning *game = &world->tuning.game;
    if (level->treasure_lost > level->treasure_taken + level->treasure_left) {
        world->level.killer = KIND_NONE;
        return OUTCOME_LOST;
    }
    if (level->phase == PHASE_LOOT) {
        step_looting(world);
        return OUTCOME_RUNNING;
    }
    if (space_game_ufos_left(world) == 0) {
        return OUTCOME_WON;
    }
    /* A hero on foot faces the wave a few at a time. */
    const int32_t most = party_is_piloting(world) ? game->max_ufos : (game->max_ufos + 1) / 2;
    space_game_step(world, game->wave_gap_ticks, most);
    return OUTCOME_RUNNING;
}

static const char *task(const Hud *hud) {
    if (hud->phase == PHASE_DEFEND) {
        return N_("Clear the sky");
    }
    return hud->boss_kind != KIND_NONE ? N_("Take the treasure, and beat the boss")
                                       : N_("Take the treasure");
}

static void point(const World *world, PlaceVisit *visit, void *context) {
    if (world->sky.has_power == 0) {
        goal_point_to_treasure(world, visit, context);
        return;
    }
    goal_point_to_defenders(world, visit, context);
}

const GoalClass loot_goal = {
    .name = "loot",
    .treasure = TRAIT_GOAL,
    .needs = NEEDS_TREASURE,
    .triumph = N_("SKY CLEAR!"),
    .task = task,
    .start = goal_count_treasure,
    .step = step,
    .describe = describe,
    .point = point,
};
