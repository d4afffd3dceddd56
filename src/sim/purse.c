#include "sim/purse.h"

#include "sim/goals/goal.h"
#include "sim/monsters/monster.h"
#include "sim/sky/alarm.h"

enum {
    GREED_A_RAID = 4, /* for taking all that there is */
    HUNTERS_GRACE_TICKS = 8 * TICKS_PER_SECOND,
    TICKS_A_HUNTER = TICKS_PER_SECOND / 2,
    HUNTERS_DISTANCE = 8 * TILE_PX,
    HUNTERS_INTEREST_TICKS = 60 * TICKS_PER_SECOND,
};

void purse_add(World *world, int32_t money) {
    if (world_has_mode_flag(world, MODE_HAS_PURSE)) {
        world->run.money = int_clamp(world->run.money + money, 0, MAX_MONEY);
    }
}

int32_t purse_free_treasure(const World *world) {
    return world_has_mode_flag(world, MODE_HAS_PURSE)
               ? int_max(0, goal_quota(world) - world->level.treasure_taken)
               : 0;
}

/* From 1 for the first piece past the quota, to GREED_A_RAID for the last. */
static int32_t greed_for(const World *world, int32_t taken) {
    const LevelState *level = &world->level;
    const int32_t past = taken - goal_quota(world);
    const int32_t most = level->treasure_taken + level->treasure_left - goal_quota(world);
    return past <= 0 ? 0 : 1 + int_scale(past - 1, GREED_A_RAID - 1, int_max(1, most - 1));
}

void purse_note_treasure(World *world, TileId tile) {
    LevelState *level = &world->level;
    const int32_t rise =
        greed_for(world, level->treasure_taken) - greed_for(world, level->treasure_taken - 1);
    purse_add(world, tile_tuning(world, tile)->money);
    if (world_has_mode_flag(world, MODE_HAS_PURSE) && rise > 0) {
        level->greed = int_min(level->greed + rise, MAX_GREED);
        measures_add(world, MEASURE_GREED, rise);
        world_emit(world, EVENT_GREED_ROSE, NULL, NULL)->amount = level->greed;
        alarm_raise(world, level->alarm + rise);
    }
}

static void send_hunter(World *world) {
    const Wave *hunters = &world->settings.hunters;
    const Point way = direction_step(rng_below(&world->rng, DIRECTION_COUNT));
    const Point near = point_add(rect_centre(world->view), point_times(way, HUNTERS_DISTANCE));
    Entity *hunter = monster_reinforce(
        world, NULL, hunters->kinds[world->level.hunters_sent % hunters->count], near);
    if (hunter != NULL) {
        hunter->flags |= FLAG_WORTHLESS;
        hunter->mood = MOOD_ALERT;
        hunter->interest = HUNTERS_INTEREST_TICKS;
        world->level.hunters_sent++;
    }
}

void purse_step(World *world) {
    const LevelState *level = &world->level;
    if (level->greed == 0 || level->ticks < HUNTERS_GRACE_TICKS ||
        level->ticks % TICKS_A_HUNTER != 0) {
        return;
    }
    alarm_raise(world, level->greed);
    const int32_t due = level->greed * world->tuning.game.hunters;
    if (level->hunters_sent < due && world->settings.hunters.count > 0) {
        send_hunter(world);
    }
}

int32_t purse_greed_that_follows(const World *world) {
    return perk_stat(world, STAT_GREED, world->level.greed / 2);
}
