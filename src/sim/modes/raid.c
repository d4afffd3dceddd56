/* The Raid: loot while the alarm rises, then clear the sky. */
#include "sim/heroes/party.h"
#include "sim/modes/rules.h"
#include "sim/sky/defender.h"

enum {
    SPARE_WAIT = 4 * TICKS_PER_SECOND,
    FINALE_WAIT = 90,
    BOSS_ALARM = 2,
    BOSS_GRACE_TICKS = 2 * TICKS_PER_SECOND,
};

static void start(World *world) {
    rules_count_treasure(world);
}

static void hand_out_bombs(World *world) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Entity *hero = &world->entities[i];
        if (entity_is_alive(world, hero) && inventory_take(&world->players[i].bag, TILE_BOMB)) {
            world_emit_tile(world, EVENT_TOOK, hero, TILE_BOMB, square_of(hero->body.at));
        }
    }
}

void raid_raise_alarm(World *world, int32_t to) {
    to = int_min(to, MAX_ALARM);
    if (to <= world->level.alarm || !rules_of(world)->has_sky) {
        return;
    }
    world->level.alarm = to;
    world_emit(world, EVENT_ALARM_ROSE, NULL, NULL)->amount = to;
    if (world_has_perk(world, PERK_BOMB_POUCH)) {
        hand_out_bombs(world);
    }
    /* Rounded up, so that the first piece of treasure always brings a saucer. */
    const Wave *list = &world->settings.alarm;
    const int32_t due = (list->count * to + MAX_ALARM - 1) / MAX_ALARM;
    for (; world->sky.alarm_sent < due; world->sky.alarm_sent++) {
        space_game_call(world, (Kind)list->kinds[world->sky.alarm_sent]);
    }
}

static void begin_finale(World *world) {
    world->level.phase = PHASE_DEFEND;
    raid_raise_alarm(world, MAX_ALARM);
    const Wave *finale = &world->settings.finale;
    for (int32_t i = 0; i < finale->count; i++) {
        space_game_call(world, (Kind)finale->kinds[i]);
    }
    /* Two more, from the wave's start, for each further player. */
    for (int32_t i = 0; finale->count > 0 && i < 2 * (party_size(world) - 1); i++) {
        space_game_call(world, (Kind)finale->kinds[i % finale->count]);
    }
    world->sky.arrival_rest = FINALE_WAIT;
    world_emit(world, EVENT_WAVE_BEGAN, NULL, NULL)->amount = 1;
    defenders_power_up(world);
}

/* An alarmed sky is never left empty: crossfire is the game, and a ground boss's only weakness. */
static void send_spare(World *world, bool has_boss) {
    const bool has_sky = has_boss || world->settings.alarm.count > 0;
    if (has_sky && world->level.alarm > 0 && space_game_ufos_left(world) == 0) {
        space_game_call(world, KIND_SIMPLE_SAUCER);
        world->sky.spares_sent++;
        world->sky.arrival_rest = has_boss ? SPARE_WAIT / 4 : SPARE_WAIT;
    }
}

static void step_looting(World *world) {
    const LevelState *level = &world->level;
    const int32_t gone = level->treasure_taken + level->treasure_lost;
    const int32_t total = gone + level->treasure_left;
    const bool has_boss = entity_peek(world, level->boss) != NULL;
    if (level->treasure_taken > 0) {
        raid_raise_alarm(world, 1 + int_scale(gone - 1, MAX_ALARM - 1, total - 1));
    }
    if (has_boss && level->ticks == 1) {
        world_emit(world, EVENT_BOSS_APPEARED, entity_peek(world, level->boss), NULL);
    }
    if (has_boss && level->ticks >= BOSS_GRACE_TICKS) {
        raid_raise_alarm(world, BOSS_ALARM);
    }
    if (level->treasure_left <= 0 && !has_boss) {
        begin_finale(world);
    } else {
        send_spare(world, has_boss);
    }
}

static void step(World *world) {
    const LevelState *level = &world->level;
    const GameTuning *game = &world->tuning.game;
    if (!party_is_alive(world)) {
        rules_finish(world, OUTCOME_LOST);
    } else if (level->treasure_lost > level->treasure_taken + level->treasure_left) {
        world->level.killer = KIND_NONE;
        rules_finish(world, OUTCOME_LOST);
    } else if (level->phase == PHASE_LOOT) {
        step_looting(world);
        space_game_step(world, game->alarm_gap_ticks, game->max_ufos);
    } else if (space_game_ufos_left(world) > 0) {
        /* A hero on foot faces the wave a few at a time. */
        const int32_t most = party_is_piloting(world) ? game->max_ufos : (game->max_ufos + 1) / 2;
        space_game_step(world, game->wave_gap_ticks, most);
    } else {
        rules_finish(world, OUTCOME_WON);
    }
}

const RuleSet raid_rules = {
    .has_map = true,
    .has_sky = true,
    .bag_slots = BAG_SLOTS,
    .goal = TRAIT_GOAL,
    .start = start,
    .step = step,
};
