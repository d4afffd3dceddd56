#include "sim/sky/alarm.h"

#include "sim/monsters/monster.h"
#include "sim/rules.h"

enum {
    SPARE_WAIT = 2 * TICKS_PER_SECOND,
    LOOK_EVERY_TICKS = 30,
};

void alarm_raise(World *world, int32_t to) {
    to = int_min(to, MAX_ALARM);
    if (to <= world->level.alarm || !rules_of(world)->has_sky) {
        return;
    }
    world->level.alarm = to;
    world_emit(world, EVENT_ALARM_ROSE, NULL, NULL)->amount = to;
    perks_fire(world, ON_ALARM, &(Cause){.at = rect_centre(world->view)});
    const Wave *list = &world->settings.alarm;
    const int32_t due = 1 + (list->count - 1) * to / MAX_ALARM;
    for (; world->sky.alarm_sent < int_min(due, list->count); world->sky.alarm_sent++) {
        space_game_call(world, list->kinds[world->sky.alarm_sent]);
    }
}

static bool has_seal(const Map *map) {
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (tile_is(map, map_cells(map)[i].top, TRAIT_SEALED)) {
            return true;
        }
    }
    return false;
}

static bool is_sky_needed(const World *world) {
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *other = &world->entities[slot];
        if (entity_is(other, FAMILY_MONSTER) && monster_needs_the_sky(other)) {
            return true;
        }
    }
    return world->settings.alarm.count > 0 || has_seal(&world->map);
}

void alarm_send_spare(World *world) {
    const Wave *list = &world->settings.alarm;
    space_game_call(world, list->count > 0 ? list->kinds[world->sky.spares_sent % list->count]
                                           : space_game_kind_of_type(world, SIMPLE_SAUCER_TYPE));
    world->sky.spares_sent++;
}

/* The sky is the heroes' weapon, so it does not stay empty. */
static void refill_sky(World *world) {
    SpaceGame *sky = &world->sky;
    const Wave *list = &world->settings.alarm;
    if (space_game_ufos_left(world) > 0 || world->level.ticks % LOOK_EVERY_TICKS != 1 ||
        !is_sky_needed(world)) {
        return;
    }
    if (sky->alarm_sent == 0 && list->count > 0) {
        space_game_call(world, list->kinds[sky->alarm_sent++]);
        return;
    }
    alarm_send_spare(world);
    sky->arrival_rest = SPARE_WAIT;
}

void alarm_step(World *world) {
    refill_sky(world);
    space_game_step(world, world->tuning.game.alarm_gap_ticks, world->tuning.game.max_ufos);
}
