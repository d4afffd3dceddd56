#include "sim/sky/alarm.h"

#include "sim/rules.h"

enum {
    SPARE_WAIT = 4 * TICKS_PER_SECOND
};

void alarm_raise(World *world, int32_t to) {
    to = int_min(to, MAX_ALARM);
    if (to <= world->level.alarm || !rules_of(world)->has_sky) {
        return;
    }
    world->level.alarm = to;
    world_emit(world, EVENT_ALARM_ROSE, NULL, NULL)->amount = to;
    perks_fire(world, ON_ALARM, &(Cause){.at = rect_centre(world->view), .count = to});
    /* Rounded up, so that the first piece of treasure always brings a saucer. */
    const Wave *list = &world->settings.alarm;
    const int32_t due = (list->count * to + MAX_ALARM - 1) / MAX_ALARM;
    for (; world->sky.alarm_sent < due; world->sky.alarm_sent++) {
        space_game_call(world, list->kinds[world->sky.alarm_sent]);
    }
}

/* Crossfire is the game, and a ground boss's only weakness. */
static void send_spare(World *world) {
    const bool has_boss = entity_peek(world, world->level.boss) != NULL;
    const bool has_sky = has_boss || world->settings.alarm.count > 0;
    if (has_sky && world->level.alarm > 0 && space_game_ufos_left(world) == 0) {
        space_game_call(world, space_game_kind_of_type(world, SIMPLE_SAUCER_TYPE));
        world->sky.spares_sent++;
        world->sky.arrival_rest = has_boss ? SPARE_WAIT / 4 : SPARE_WAIT;
    }
}

void alarm_step(World *world) {
    if (world->level.phase == PHASE_LOOT) {
        send_spare(world);
    }
    space_game_step(world, world->tuning.game.alarm_gap_ticks, world->tuning.game.max_ufos);
}
