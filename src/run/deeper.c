#include "run/deeper.h"

#include "run/build.h"
#include "sim/purse.h"

enum {
    REST_HEAL_PERCENT = 25 /* between levels; where wounds last, for the fallen alone */
};

/* A hero keeps their bag, but for keys, and their wounds, but for a rest. The fallen get up. */
static void carry_hero(const World *next, Player *now, const Player *before) {
    const int32_t health = superhero_health(&before->hero);
    const bool rests = !world_has_mode_flag(next, MODE_ONE_LIFE) || health == 0;
    const int32_t rested =
        health + (rests ? int_scale(now->max_health, REST_HEAL_PERCENT, 100) : 0);
    superhero_set_health(&now->hero, int_min(rested, now->max_health), NULL);
    now->bag = before->bag;
    now->lessons = before->lessons;
    now->held = before->held;
    for (int32_t slot = 0; slot < now->bag.size; slot++) {
        if (tile_is(&next->map, now->bag.slots[slot], TRAIT_KEY)) {
            inventory_remove(&now->bag, slot);
        }
    }
}

static void carry_over(World *next, const World *world) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (player_is_seated(&next->players[i])) {
            carry_hero(next, &next->players[i], &world->players[i]);
        }
    }
    next->origin = world->origin;
    next->level.greed = purse_greed_that_follows(world);
    if (world_has_mode_flag(world, MODE_ONE_LIFE)) {
        next->level.rewinds_spent = world->level.rewinds_spent;
    }
}

World *deeper_build(const Run *run, Error *error) {
    const World *world = run->world;
    const ModeClass *mode = run_mode(run);
    RunState state = world->run;
    state.depth++;
    state.offer = (Offer){0};
    Kind heroes[MAX_PLAYERS];
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        heroes[i] = superhero_kind(&world->players[i].hero);
    }
    const LevelOrder order = {run->content, mode->name, world_seed(world), state.depth,
                              &state.route};
    Level level = {0};
    World *next = mode->make_level(&level, &order, error)
                      ? level_build(&level, &world->tuning, &state, heroes, error)
                      : NULL;
    level_free(&level);
    if (next != NULL) {
        carry_over(next, world);
    }
    return next;
}
