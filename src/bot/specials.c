#include "bot/specials.h"

#include "sim/sky/laser.h"

enum {
    CATCH_RANGE = 56,
    IMMINENT_TICKS = 10,
};

static bool can_fly(const Mind *mind) {
    return hero_class_of_kind(mind->hero->kind)->can_fly;
}

static const Entity *laser_to_catch(const Mind *mind) {
    for (int32_t i = 0; i < mind->senses.threat_count; i++) {
        const Entity *source = mind->senses.threats[i].source;
        if (laser_is(source) &&
            point_is_within(source->body.at, mind->hero->body.at, CATCH_RANGE)) {
            return source;
        }
    }
    return NULL;
}

static bool is_rested(const Mind *mind) {
    return mind->player->stamina * 4 >= tuning_of(mind->world, mind->hero)->time * 3;
}

static int32_t fly_at_ufo(Mind *mind, Point *move) {
    const Entity *ufo = mind->senses.nearest_ufo;
    if (!hero_is_flying(mind->world, mind->hero)) {
        return is_rested(mind) ? mind_tap(mind, BUTTON_SPECIAL) : 0;
    }
    const int32_t half = tuning_of(mind->world, ufo)->size / 2;
    *move = move_toward(mind->hero->body.at, ufo->body.at, half / 2);
    return point_steps(ufo->body.at, mind->hero->body.at) <= half + 8 ? BUTTON_ATTACK : 0;
}

/* Stands in the ring, and meets the laser instead of dodging it. */
static int32_t return_fire(Mind *mind, Point *move) {
    const Senses *senses = &mind->senses;
    const bool has_catch = laser_to_catch(mind) != NULL;
    const Entity *maker = senses->ring_maker;
    const bool is_ready = mind->player->special_ticks > 0 ||
                          mind->player->special_rest + IMMINENT_TICKS <= senses->ring_ticks ||
                          mind->player->special_rest == 0;
    if (maker != NULL && maker->attack != ATTACK_OTHER && is_ready) {
        *move = move_toward(mind->hero->body.at, senses->ring, 8);
        if (point_is_within(senses->ring, mind->hero->body.at, TILE_PX)) {
            senses_forget(mind, maker);
        }
    }
    return (has_catch ? mind_tap(mind, BUTTON_SPECIAL) : 0) |
           (superhero_flag(&mind->player->hero) ? BUTTON_ATTACK : 0);
}

bool specials_can_catch(const Mind *mind) {
    return hero_class_of_kind(mind->hero->kind)->catch_strike != NULL &&
           mind->player->special_rest == 0;
}

int32_t specials_catch_call(Mind *mind, bool must, Point *move) {
    const Entity *strike = calling_strike_overhead(mind);
    const bool carries = mind->hero->weapon.hull != KIND_NONE;
    if (strike == NULL ||
        (!specials_can_catch(mind) && mind->player->special_ticks <= strike->busy)) {
        return carries && (must || mind->senses.crowd >= BIG_CALL_KILLS) ? BUTTON_ATTACK : 0;
    }
    const bool is_last_chance = strike->busy <= IMMINENT_TICKS;
    /* A hero with a flag keeps what they catch. */
    const bool gains =
        hero_class_of_kind(mind->hero->kind)->has_flag && strike->player == mind->hero->player;
    const bool thinks_of_it = mind_rolls(mind, strike->call, mind->skill->special_percent);
    if (!must && !(thinks_of_it && (gains || is_last_chance))) {
        return 0;
    }
    *move = (Point){0, 0};
    senses_forget(mind, strike);
    return is_last_chance && mind->player->special_ticks == 0 ? mind_tap(mind, BUTTON_SPECIAL) : 0;
}

int32_t specials_fight_sky(Mind *mind, Point *move) {
    return can_fly(mind) ? fly_at_ufo(mind, move) : return_fire(mind, move);
}

static bool is_blow_imminent(const Mind *mind) {
    for (int32_t i = 0; i < mind->senses.threat_count; i++) {
        const Threat *threat = &mind->senses.threats[i];
        if (threat->first_tick <= IMMINENT_TICKS &&
            point_is_within(threat->at, mind->hero->body.at, threat->radius + TILE_PX) &&
            mind_chances_on(mind, threat->source, mind->skill->special_percent)) {
            return true;
        }
    }
    return false;
}

static bool wants_special(const Mind *mind, bool is_cornered) {
    const World *world = mind->world;
    const Senses *senses = &mind->senses;
    if (hero_is_flying(world, mind->hero)) {
        /* To land, which it must do to loot. */
        return senses->chasers < BIG_CALL_KILLS &&
               mind->hero->pose_ticks > mind->skill->reaction_ticks &&
               map_is_accessible(&world->map, mind->hero->square);
    }
    /* Each special is an escape from a blow too. */
    if (is_cornered && is_blow_imminent(mind)) {
        return true;
    }
    const Entity *laser = can_fly(mind) ? NULL : laser_to_catch(mind);
    const bool is_wanted_on_the_ground = world->level.boss != 0 || senses->chasers > 0;
    return laser != NULL && (is_cornered || !is_wanted_on_the_ground) &&
           mind_chances_on(mind, laser, mind->skill->special_percent);
}

int32_t specials_on_the_ground(const Mind *mind, bool is_cornered) {
    /* Under a mark it is kept for the shot. */
    const bool is_kept = specials_can_catch(mind) && calling_strike_overhead(mind) != NULL;
    return !is_kept && wants_special(mind, is_cornered) ? mind_tap(mind, BUTTON_SPECIAL) : 0;
}
