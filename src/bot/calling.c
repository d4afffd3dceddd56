/* The loop of a raid: keep clear of the crowd while it gathers, let it close in, and call. */
#include "bot/mind.h"
#include "sim/monsters/monster.h"
#include "sim/sky/call.h"
#include "sim/sky/weapon.h"

enum {
    LOOK_AHEAD_PX = 40,
    WARINESS = 80, /* how near a monster begins to count against a place */
    CLOSE = 64,
    IMPATIENCE_TICKS = 150,
};

const Entity *calling_strike_overhead(const Mind *mind) {
    for (int32_t i = 0; i < mind->senses.mark_count; i++) {
        if (mark_covers(&mind->senses.marks[i], mind->hero->body.at, 0)) {
            return mind->senses.strikes[i];
        }
    }
    return NULL;
}

/* It calls only if its dash will be back well before the shot lands. */
static const Entity *saucer_to_call(const Mind *mind) {
    const bool is_able = mind->skill->wanted_crowd > 0 &&
                         mind->player->dash_rest < mind->world->tuning.game.beat_ticks / 2 &&
                         calling_strike_overhead(mind) == NULL &&
                         mind->hero->weapon.hull == KIND_NONE;
    return is_able ? call_next_for(mind->world, mind->hero) : NULL;
}

static int32_t crowding_at(const Mind *mind, Point at) {
    int32_t crowding = 0;
    for (int32_t i = 0; i < mind->senses.neighbour_count; i++) {
        const Entity *monster = mind->senses.neighbours[i];
        if (monster_is_solid(monster) && monster->ailment.type == AILMENT_NONE &&
            entity_peek(mind->world, monster->lure) == NULL &&
            point_is_within(monster->body.at, at, WARINESS)) {
            crowding += WARINESS - point_distance(monster->body.at, at);
        }
    }
    return crowding;
}

Point calling_approach(const Mind *mind, Point wanted) {
    enum {
        DETOUR_COST = 22,
        WALL_COST = 200,
    };
    if (!mind->skill->keeps_clear || mind->senses.chasers < BIG_CALL_KILLS ||
        hero_is_aloft(mind->world, mind->hero) || saucer_to_call(mind) != NULL) {
        return wanted;
    }
    Point best = wanted;
    int32_t least = INT32_MAX;
    for (int32_t way = 0; way < DIRECTION_COUNT; way++) {
        const Point move = direction_step(way);
        const Point there = point_add(mind->hero->body.at,
                                      point_with_length(point_times(move, TILE_PX), LOOK_AHEAD_PX));
        const bool is_walled = !point_equals(move, wanted) && !hero_fits(mind->world, there);
        const int32_t cost = crowding_at(mind, there) +
                             DETOUR_COST * (int32_t)point_distance_squared(move, wanted) +
                             (is_walled ? WALL_COST : 0);
        best = cost < least ? move : best;
        least = int_min(least, cost);
    }
    return best;
}

static bool has_exit(const Mind *mind, const Entity *saucer) {
    const Mark mark = weapon_mark(mind->world, saucer->weapon, mind->hero);
    for (int32_t way = 0; way < DIRECTION_COUNT; way++) {
        if (!mark_covers(&mark, dash_end(mind, direction_step(way)), 0)) {
            return true;
        }
    }
    return false;
}

static bool is_worth_it(const Mind *mind, const Entity *saucer) {
    const Senses *senses = &mind->senses;
    const Entity *nearest = senses->nearest_chaser;
    const bool is_pressed =
        nearest != NULL && point_is_within(nearest->body.at, mind->hero->body.at, CLOSE);
    const bool is_impatient =
        saucer->charge > weapon_charge_ticks(mind->world, saucer->weapon) + IMPATIENCE_TICKS;
    return senses->has_quarry || senses->crowd >= 2 * mind->skill->wanted_crowd ||
           (senses->crowd >= mind->skill->wanted_crowd && is_pressed) ||
           (senses->crowd >= BIG_CALL_KILLS && is_pressed &&
            (is_impatient || senses->chasers <= senses->crowd));
}

int32_t calling_play(Mind *mind, bool must) {
    if (mind->hold_ticks > 0) {
        return --mind->hold_ticks > 0 ? BUTTON_CALL : 0;
    }
    const Entity *saucer = saucer_to_call(mind);
    mind->ready_ticks =
        saucer != NULL && (must || is_worth_it(mind, saucer)) ? mind->ready_ticks + 1 : 0;
    /* It sees the moment coming, so it is quicker than at a surprise. */
    if (mind->ready_ticks <= mind->skill->reaction_ticks / 2) {
        return 0;
    }
    const bool is_rash = mind_rolls(mind, mind->world->run.calls, mind->skill->rash_percent);
    if (!is_rash && !must && mind->ready_ticks < IMPATIENCE_TICKS && !has_exit(mind, saucer)) {
        return 0;
    }
    mind->ready_ticks = 0;
    mind->hold_ticks = 1 + mind->skill->reaction_ticks / 2;
    return BUTTON_CALL;
}
