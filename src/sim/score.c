#include "sim/score.h"

#include "sim/world.h"

enum {
    CROSSFIRE_FACTOR = 3
};

void score_add(World *world, int32_t points, Point at) {
    if (!world_is_running(world) || points <= 0) {
        return;
    }
    const int32_t gained =
        int_min(points * int_max(1, world->level.chain), MAX_SCORE - world->run.score);
    world->run.score += gained;
    Event *event = world_emit(world, EVENT_SCORED, NULL, NULL);
    event->at = at;
    event->amount = gained;
}

void score_kill(World *world, const Entity *victim, const Hit *hit) {
    const bool is_crossfire = hit->from_sky;
    if (!world_is_running(world)) {
        return;
    }
    if (entity_class(victim)->family == FAMILY_MONSTER) {
        world->run.kills++;
        world->run.crossfire_kills += is_crossfire;
    }
    const bool is_worthless = (victim->flags & FLAG_WORTHLESS) != 0;
    if (is_crossfire && !is_worthless) {
        /* A call is one link of the chain, however many it kills. */
        const bool is_link = hit->call == 0 || hit->call != world->level.chained_call;
        world->level.chained_call = hit->call != 0 ? hit->call : world->level.chained_call;
        world->level.chain = int_min(world->level.chain + is_link, world->tuning.game.max_chain);
        world->level.chain_ticks = world->tuning.game.chain_ticks;
    }
    if (is_crossfire) {
        world_emit(world, EVENT_CROSSFIRE, NULL, victim)->amount = int_max(1, world->level.chain);
    }
    const int32_t points = is_worthless ? 0 : tuning_of(world, victim)->score;
    score_add(world, points * (is_crossfire ? CROSSFIRE_FACTOR : 1), victim->body.at);
}

void score_step(World *world) {
    if (count_down(&world->level.chain_ticks)) {
        world->level.chain = 0;
    }
}
