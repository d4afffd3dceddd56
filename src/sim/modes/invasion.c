/* Invasion: the space game by itself, wave after wave until the Defender is destroyed. */
#include "sim/heroes/party.h"
#include "sim/modes/rules.h"
#include "sim/modes/score.h"
#include "sim/sky/defender.h"

enum {
    BREATHER_TICKS = 120,
    WAVE_BONUS = 250, /* times the wave; doubled if no one was hurt in it */
    WAVE_REPAIR_PERCENT = 20,
    MOST_ALOFT = 12,
    LAST_HARDER_WAVE = 1000,
};

/* From its first wave on, each type can be drawn; it makes its entrance at the head of that one. */
static const struct {
    Kind kind;
    int32_t first_wave;
} roster[] = {
    {KIND_SIMPLE_SAUCER, 1}, {KIND_FAST_SHIP, 2}, {KIND_SUPER_SAUCER, 3},
    {KIND_BOMBER, 4},        {KIND_ABDUCTOR, 5},  {KIND_CARRIER, 6},
};

static void start(World *world) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (entity_exists(&world->entities[i])) {
            party_give_defender(world, &world->entities[i]);
        }
    }
    for (int32_t i = 0; i < 3; i++) {
        const Point centre = {150 + 250 * i, space_game_lane(world, world->sky.arrivals++)};
        space_game_add_ufo(world, 0, centre, NULL);
    }
    world->level.phase = PHASE_DEFEND;
    world->level.alarm = 1;
}

static Kind draw_ufo(World *world, int32_t wave) {
    int32_t known = 0;
    while (known < COUNT_OF(roster) && roster[known].first_wave <= wave) {
        known++;
    }
    /* Early on, the lower of two draws: mostly small craft. Later, one draw. */
    const int32_t first = rng_below(&world->rng, known);
    const int32_t second = rng_below(&world->rng, known);
    return roster[wave <= 2 * COUNT_OF(roster) ? int_min(first, second) : first].kind;
}

static void call_wave(World *world, int32_t wave) {
    for (int32_t i = 0; i < COUNT_OF(roster); i++) {
        if (roster[i].first_wave == wave) {
            space_game_call(world, roster[i].kind);
        }
    }
    const int32_t size = int_min(2 * wave + 2 * party_size(world) - 1, WAVE_MAX);
    while (world->sky.waiting.count < size) {
        space_game_call(world, draw_ufo(world, wave));
    }
    world->sky.arrival_rest = BREATHER_TICKS;
    world->level.alarm = int_min(1 + wave / 2, MAX_ALARM);
}

static void win_wave(World *world) {
    const int32_t wave = world->run.depth;
    world_emit(world, EVENT_WAVE_WON, NULL, NULL)->amount = wave;
    const int32_t bonus = WAVE_BONUS * int_min(wave, LAST_HARDER_WAVE);
    score_add(world, world->level.times_hurt == 0 ? 2 * bonus : bonus, rect_centre(world->view));
    world->level.times_hurt = 0;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        Entity *defender = entity_resolve(world, world->players[i].vehicle);
        if (defender != NULL) {
            defender_mend(world, defender, WAVE_REPAIR_PERCENT);
        }
    }
    world->run.depth++;
    call_wave(world, int_min(world->run.depth, LAST_HARDER_WAVE));
    world_emit(world, EVENT_WAVE_BEGAN, NULL, NULL)->amount = world->run.depth;
}

static void step(World *world) {
    const int32_t wave = int_min(world->run.depth, LAST_HARDER_WAVE);
    if (!party_is_alive(world)) {
        rules_finish(world, OUTCOME_LOST);
    } else if (space_game_ufos_left(world) == 0) {
        win_wave(world);
    } else {
        space_game_step(world, int_max(4, 24 - wave), int_min(3 + wave, MOST_ALOFT + wave / 4));
    }
}

const RuleSet invasion_rules = {
    .has_sky = true,
    .bag_slots = BAG_SLOTS,
    .start = start,
    .step = step,
};
