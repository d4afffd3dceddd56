/* A bot on foot in a Raid: loot, fight a few, and call the sky down on many. */
#include "bot/mind.h"
#include "bot/specials.h"
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"
#include "sim/sky/defender.h"

enum {
    FIGHT_RANGE = 3 * TILE_PX,
    LEASH = 7 * TILE_PX, /* how far it strays from the first player */
    BURROW_DETOUR = 5 * TILE_PX,
    STALLED_TICKS = 5 * TICKS_PER_SECOND,
    BOLD_TICKS = 90,
    STUCK_TICKS = 120,
    WRIGGLE_TICKS = 24,
};

static bool is_worth_punching(const Mind *mind, const Entity *monster) {
    return entity_is_alive(mind->world, monster) && !bosses_spare(mind, monster) &&
           (monster->flags & FLAG_BURIED) == 0 && !monster_class(monster)->is_rooted;
}

static bool is_in_reach(const Mind *mind, const Entity *monster) {
    const World *world = mind->world;
    const int32_t reach = world->tuning.game.punch_reach + tuning_of(world, monster)->size / 2;
    return point_is_within(monster->body.at, mind->hero->body.at, reach) &&
           map_has_sight(&world->map, mind->hero->square, square_of(monster->body.at));
}

static bool punches(Mind *mind) {
    const Entity *target = NULL;
    for (int32_t i = 0; i < mind->senses.neighbour_count && target == NULL; i++) {
        const Entity *monster = mind->senses.neighbours[i];
        const bool wants =
            is_in_reach(mind, monster) && is_worth_punching(mind, monster) &&
            (entity_peek(mind->world, monster->lure) == NULL || monster_flees_marks(monster));
        target = wants ? monster : NULL;
    }
    mind->reach_ticks = target != NULL ? mind->reach_ticks + 1 : 0;
    return mind->reach_ticks > mind->skill->reaction_ticks / 2;
}

static bool close_in(Mind *mind, const Entity *foe, Point *move, int32_t *buttons) {
    *move = (Point){0, 0};
    return is_in_reach(mind, foe) || errands_go_to(mind, foe->square, move, buttons);
}

/* It goes for one or two larger ones. Swarmers come by themselves, and a crowd is left for a call.
 */
static bool fight(Mind *mind, Point *move, int32_t *buttons) {
    const Entity *foe = mind->senses.nearest_chaser;
    return foe != NULL && !mind->skill->is_heedless && mind->senses.chasers < BIG_CALL_KILLS &&
           !monster_class(foe)->is_small && foe->plates == 0 && is_worth_punching(mind, foe) &&
           point_is_within(foe->body.at, mind->hero->body.at, FIGHT_RANGE) &&
           close_in(mind, foe, move, buttons);
}

typedef bool (*Wanted)(const Mind *mind, const Entity *entity);

static const Entity *find_nearest(const Mind *mind, Wanted is_wanted) {
    const Entity *nearest = NULL;
    int64_t least = INT64_MAX;
    for (int32_t slot = 0; slot < mind->world->entity_count; slot++) {
        const Entity *entity = &mind->world->entities[slot];
        if (entity_exists(entity) && is_wanted(mind, entity) &&
            point_distance_squared(entity->body.at, mind->hero->body.at) < least) {
            least = point_distance_squared(entity->body.at, mind->hero->body.at);
            nearest = entity;
        }
    }
    return nearest;
}

static bool is_free_defender(const Mind *mind, const Entity *entity) {
    return defender_is(entity) && entity->player < 0 && mind->world->sky.has_power != 0;
}

static bool needs_company(const Mind *mind, const Entity *entity) {
    if (!entity_is(entity, FAMILY_HERO) || entity == mind->hero) {
        return false;
    }
    return !entity_is_alive(mind->world, entity) ||
           (entity < mind->hero && !hero_is_aloft(mind->world, entity) &&
            !point_is_within(entity->body.at, mind->hero->body.at, LEASH));
}

static bool go_to_nearest(Mind *mind, Wanted is_wanted, Point *move, int32_t *buttons) {
    const Entity *goal = find_nearest(mind, is_wanted);
    return goal != NULL && errands_go_to(mind, square_of(goal->body.at), move, buttons);
}

/* A warden or a jammer, whose field spoils a call. */
static bool is_spoiler_near(const Mind *mind, const Entity *entity) {
    return mind->skill->keeps_clear && entity_is(entity, FAMILY_MONSTER) &&
           point_is_within(entity->body.at, mind->hero->body.at, FIGHT_RANGE + TILE_PX) &&
           mind_look_at(mind, entity).mark.shape == MARK_FIELD &&
           map_has_walk(&mind->world->map, mind->hero->square, entity->square);
}

static bool is_burrow_near(const Mind *mind, const Entity *entity) {
    return mind->skill->wanted_crowd > 0 && entity_is(entity, FAMILY_MONSTER) &&
           monster_class(entity)->is_rooted &&
           point_is_within(entity->body.at, mind->hero->body.at, BURROW_DETOUR) &&
           mind->senses.nearest_ufo != NULL;
}

/* False if there is nothing left to do on the ground. */
static bool choose_move(Mind *mind, Point *move, int32_t *buttons) {
    return go_to_nearest(mind, is_free_defender, move, buttons) || fight(mind, move, buttons) ||
           go_to_nearest(mind, needs_company, move, buttons) ||
           go_to_nearest(mind, is_spoiler_near, move, buttons) ||
           go_to_nearest(mind, is_burrow_near, move, buttons) || errands_run(mind, move, buttons) ||
           bosses_fight(mind, move, buttons);
}

/* A newcomer stops to look about; anyone who is getting nowhere tries something else. */
static Point add_human_touch(Mind *mind, Point move) {
    if (!point_is_within(mind->hero->body.at, mind->last_progress, TILE_PX) ||
        point_is_zero(move)) {
        mind->last_progress = mind->hero->body.at;
        mind->stuck_ticks = 0;
    } else if (++mind->stuck_ticks > STUCK_TICKS) {
        mind->stuck_ticks = 0;
        mind->wriggle_ticks = WRIGGLE_TICKS;
        mind->wriggle = direction_step(rng_below(&mind->rng, DIRECTION_COUNT));
    }
    if (mind->world->run.tick % TICKS_PER_SECOND == 0 &&
        rng_percent(&mind->rng, mind->skill->dawdle_percent)) {
        mind->pause_ticks = 2 * mind->skill->reaction_ticks;
    }
    count_down(&mind->wriggle_ticks);
    count_down(&mind->pause_ticks);
    if (mind->wriggle_ticks > 0) {
        return mind->wriggle;
    }
    return mind->pause_ticks > 0 ? (Point){0, 0} : move;
}

/* A bot that has dodged about one spot for too long stops dodging for a while, to get past. */
static bool is_bold(Mind *mind) {
    const bool has_moved_on = !point_is_within(mind->hero->body.at, mind->anchor, FIGHT_RANGE) ||
                              mind->senses.mark_count > 0;
    mind->anchor = has_moved_on ? mind->hero->body.at : mind->anchor;
    mind->stalled_ticks =
        has_moved_on ? 0 : (mind->stalled_ticks + 1) % (STALLED_TICKS + BOLD_TICKS);
    return mind->stalled_ticks > STALLED_TICKS && mind->senses.chasers < BIG_CALL_KILLS &&
           mind->world->level.boss == 0 && mind->world->level.phase == PHASE_LOOT;
}

/* A slow mind holds a direction for some ticks, but can always just carry on along its route. */
static Evasion settle_move(Mind *mind, Point wanted) {
    Evasion evasion = {.move = mind->is_dodging ? mind->move : wanted};
    if (is_bold(mind)) {
        evasion.move = wanted;
        mind->is_dodging = false;
    } else if (mind->move_ticks == 0) {
        evasion = dodge(mind, calling_approach(mind, wanted));
        mind->is_dodging = !point_equals(evasion.move, wanted);
        mind->move_ticks = mind->skill->decision_ticks;
    }
    mind->move = evasion.move;
    return evasion;
}

static bool meets_seal(const Mind *mind, const Route *route) {
    return route->exists && point_equals(route->from, mind->hero->square) &&
           square_is(&mind->world->map, route->next, TRAIT_SEALED);
}

static bool stands_at_seal(const Mind *mind) {
    return meets_seal(mind, &mind->errand) || meets_seal(mind, &mind->chase);
}

int32_t tactics_play(Mind *mind) {
    Point move = {0, 0};
    int32_t buttons = 0;
    const bool has_ground_work = choose_move(mind, &move, &buttons);
    const bool fights_sky = !has_ground_work && mind->senses.nearest_ufo != NULL;
    if (fights_sky) {
        buttons |= specials_fight_sky(mind, &move);
    }
    if (mind->skill->is_heedless) {
        return buttons | buttons_from_step(add_human_touch(mind, move));
    }
    /* Only one shot can be caught at a time. */
    const bool calls_to_catch =
        fights_sky && specials_can_catch(mind) && calling_strike_overhead(mind) == NULL;
    buttons |= specials_catch_call(mind, fights_sky, &move);
    buttons |= calling_play(mind, bosses_want_call(mind) || stands_at_seal(mind) || calls_to_catch);
    const Evasion evasion = settle_move(mind, add_human_touch(mind, move));
    /* A punch slows the puncher, which a dodge cannot afford, unless it also ends the threat. */
    const bool is_duel = mind->senses.threat_count <= 1 && calling_strike_overhead(mind) == NULL;
    /* One who carries a shot cannot call another on the burrow or seal that they stand at. */
    const bool lets_shot_go =
        mind->hero->weapon.hull != KIND_NONE && mind->stalled_ticks > TICKS_PER_SECOND;
    if ((punches(mind) && (!mind->is_dodging || evasion.is_cornered || is_duel)) || lets_shot_go) {
        buttons |= BUTTON_ATTACK;
    }
    if (has_ground_work || evasion.is_cornered) {
        buttons |= specials_on_the_ground(mind, evasion.is_cornered);
    }
    return buttons | (evasion.dashes ? mind_tap(mind, BUTTON_DASH) : 0) |
           buttons_from_step(evasion.move) | bag_use(mind, evasion.is_cornered);
}
