/* Invasion: the space game by itself, wave after wave until the Defender is destroyed. */
#include "sim/goals/goal.h"
#include "sim/heroes/party.h"
#include "sim/score.h"
#include "sim/sky/defender.h"

enum {
    BREATHER_TICKS = 120,
    WAVE_BONUS = 250, /* times the wave; doubled if no one was hurt in it */
    WAVE_REPAIR_PERCENT = 20,
    MOST_ALOFT = 12,
    LAST_EARLY_WAVE = 12,
    LAST_HARDER_WAVE = 1000,
};

static void start(World *world) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (entity_exists(&world->entities[i])) {
            party_give_defender(world, &world->entities[i]);
        }
    }
    for (int32_t i = 0; i < 3; i++) {
        const Point centre = {150 + 250 * i, space_game_lane(world, world->sky.arrivals++)};
        space_game_add_ufo(world, SIMPLE_SAUCER_TYPE, centre, NULL);
    }
    world->level.phase = PHASE_DEFEND;
    world->level.alarm = 1;
}

/* The kinds that have come by a wave, in the order that they came. */
typedef struct Roster {
    Kind kinds[MAX_NAMED];
    int32_t count;
} Roster;

static void list_roster(const World *world, int32_t wave, Roster *roster) {
    const Tuning *tuning = &world->tuning;
    *roster = (Roster){.kinds = {space_game_kind_of_type(world, SIMPLE_SAUCER_TYPE)}};
    for (int32_t first = 1; first <= wave; first++) {
        for (Kind kind = KIND_NONE; kind < tuning->kind_count; kind++) {
            if (tuning->kinds[kind].first_wave == first) {
                roster->kinds[roster->count++] = kind;
            }
        }
    }
}

/* Early on, the lower of two draws: mostly small craft. Later, one draw. */
static Kind draw_ufo(World *world, const Roster *roster, int32_t wave) {
    const int32_t first = rng_below(&world->rng, roster->count);
    const int32_t second = rng_below(&world->rng, roster->count);
    return roster->kinds[wave <= LAST_EARLY_WAVE ? int_min(first, second) : first];
}

/* A kind makes its entrance at the head of its first wave. */
static void call_wave(World *world, int32_t wave) {
    Roster roster;
    list_roster(world, wave, &roster);
    for (int32_t i = 0; i < roster.count; i++) {
        if (world->tuning.kinds[roster.kinds[i]].first_wave == wave) {
            space_game_call(world, roster.kinds[i]);
        }
    }
    const int32_t size = int_min(2 * wave + 2 * party_size(world) - 1, WAVE_MAX);
    while (world->sky.waiting.count < size) {
        space_game_call(world, draw_ufo(world, &roster, wave));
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

static Outcome step(World *world) {
    const int32_t wave = int_min(world->run.depth, LAST_HARDER_WAVE);
    if (space_game_ufos_left(world) == 0) {
        win_wave(world);
    } else {
        space_game_step(world, int_max(4, 24 - wave), int_min(3 + wave, MOST_ALOFT + wave / 4));
    }
    return OUTCOME_RUNNING;
}

static GoalLine describe(const World *world) {
    return (GoalLine){.done = world->run.depth - 1};
}

const GoalClass waves_goal = {.name = "waves", .start = start, .step = step, .describe = describe};
