/* One tick, from top to bottom. */
#include "sim/heroes/party.h"
#include "sim/monsters/pursuit.h"
#include "sim/purse.h"
#include "sim/rules.h"
#include "sim/score.h"
#include "sim/sky/wing.h"
#include "sim/view.h"
#include "sim/world.h"

enum {
    LONGEST_POSE = 1 << 20,
    MOST_REWINDS = 1 << 20,
};

inline void entity_step(World *world, Entity *entity) {
    if (!entity_exists(entity) || entity->born == world->run.tick) {
        return;
    }
    count_down(&entity->flash);
    if (entity->freeze > 0) {
        entity->freeze--;
        return;
    }
    entity->pose_ticks = entity->pose_ticks + 1 < LONGEST_POSE ? entity->pose_ticks + 1 : 0;
    entity_class(entity)->step(world, entity);
}

static void step_entities(World *world, int32_t first, int32_t end) {
    for (int32_t slot = first; slot < end; slot++) {
        entity_step(world, &world->entities[slot]);
    }
}

/* In a puzzle nobody can join, leave or use an item. */
static void narrow_input(Input *input) {
    for (PlayerInput *seat = input->players; seat < input->players + MAX_PLAYERS; seat++) {
        *seat = (PlayerInput){.buttons = seat->buttons & ~(BUTTON_USE | BUTTON_DROP)};
    }
}

static void take_input(World *world, const Input *input) {
    world->cache.input = world_is_running(world) ? *input : (Input){0};
    if (rules_are_a_puzzle(world)) {
        narrow_input(&world->cache.input);
    }
    world->run.assists_used |= world->cache.input.assists & ASSIST_ALL;
    world->level.rewinds_spent =
        int_clamp(input->rewinds_spent, world->level.rewinds_spent, MOST_REWINDS);
    party_take_input(world);
}

void world_start(World *world, Buffer *events) {
    world->cache.events = events;
    view_start(world);
    for (int32_t i = 0; i < LEVEL_PERKS; i++) {
        perks_take(world, world->settings.perks[i]);
    }
    goal_of(world)->start(world);
    wing_take_off(world);
    world->cache.events = NULL;
}

void world_step(World *world, const Input *input, Buffer *events) {
    world->cache.events = events;
    perks_begin_tick(world);
    world->run.tick++;
    if (world_is_running(world)) {
        world->level.ticks++;
    } else {
        world->level.over_ticks++;
    }
    take_input(world, input);

    /* Rebuild the pursuit field first: it is not saved, and heroes' punches read it. */
    pursuit_refresh(world);
    if (rules_are_a_puzzle(world)) {
        goal_of(world)->conduct(world);
        view_follow(world);
    } else {
        step_entities(world, 0, MAX_PLAYERS);
        view_follow(world);
        pursuit_refresh(world);
        step_entities(world, MAX_PLAYERS, world->entity_count);
    }

    if (world_is_running(world)) {
        score_step(world);
        purse_step(world);
        rules_finish(world, party_is_alive(world) ? goal_of(world)->step(world) : OUTCOME_LOST);
    }
    entities_sweep(world);
    world->cache.events = NULL;
}
