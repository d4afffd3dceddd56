/* Heist: take one prize, which wakes everything, and get to the Defender with it. */
#include "base/translatable.h"
#include "sim/goals/goal.h"
#include "sim/heroes/hero.h"
#include "sim/heroes/party.h"
#include "sim/monsters/monster.h"
#include "sim/score.h"
#include "sim/sky/alarm.h"
#include "sim/sky/defender.h"

enum {
    PRIZE_SCORE = 2000,
    ROUSE_EVERY_TICKS = 2 * TICKS_PER_SECOND,
};

/* Only the prize powers up the Defender, so its power tells. */
static bool has_prize(const World *world) {
    return world->sky.has_power != 0;
}

static void try_to_seize(World *world, Entity *hero) {
    const Point square = square_of(hero->body.at);
    if (!entity_is_alive(world, hero) || hero_is_aloft(world, hero) ||
        !square_is(&world->map, square, TRAIT_PRIZE)) {
        return;
    }
    hero->carried[0] = map_tile(&world->map, square);
    map_place(&world->map, square, TILE_NONE);
    world_emit_tile(world, EVENT_SEIZED, hero, hero->carried[0], square);
    score_add(world, PRIZE_SCORE, hero->body.at);
    hero_tell(world, hero, PROMPT_GET_AWAY);
    alarm_raise(world, MAX_ALARM);
    defenders_power_up(world);
    monsters_rouse(world);
}

static Outcome step(World *world) {
    for (int32_t seat = 0; seat < MAX_PLAYERS && !has_prize(world); seat++) {
        try_to_seize(world, &world->entities[seat]);
    }
    if (has_prize(world) && world->level.ticks % ROUSE_EVERY_TICKS == 0) {
        monsters_rouse(world);
    }
    alarm_step(world);
    return party_is_piloting(world) ? OUTCOME_WON : OUTCOME_RUNNING;
}

static GoalLine describe(const World *world) {
    return (GoalLine){.done = has_prize(world), .total = 1};
}

static const char *task(const Hud *hud) {
    return hud->goal_line.done > 0 ? N_("Get to the Defender") : N_("Steal the prize");
}

static void point(const World *world, PlaceVisit *visit, void *context) {
    if (has_prize(world)) {
        goal_point_to_defenders(world, visit, context);
    } else {
        goal_point_to_tiles(world, TRAIT_PRIZE, visit, context);
    }
}

const GoalClass heist_goal = {.name = "heist",
                              .treasure = TRAIT_GOAL,
                              .needs = NEEDS_PRIZE | NEEDS_SKY,
                              .triumph = N_("GOT AWAY!"),
                              .task = task,
                              .start = goal_count_treasure,
                              .step = step,
                              .describe = describe,
                              .point = point};
