/* Effects that harm foes. */
#include "sim/effects/effect.h"
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/items/explosive.h"
#include "sim/monsters/monster.h"
#include "sim/sky/falling.h"
#include "sim/sky/laser.h"

enum {
    WIDEST = 16 * TILE_PX
};

static bool set_down(World *world, const Deed *deed, const Cause *cause) {
    return entity_spawn_from(world, deed->makes, cause->hero) != NULL;
}

/* It spares the heroes. */
static bool burst(World *world, const Deed *deed, const Cause *cause) {
    Entity *bomb = explosive_light(world, deed->makes, cause->at, deed->amount, NULL);
    if (bomb != NULL) {
        bomb->damage = 0;
    }
    return bomb != NULL;
}

static bool strike_around(World *world, const Deed *deed, const Cause *cause) {
    const int32_t radius = int_min(deed->amount, WIDEST);
    world_emit(world, EVENT_DISCHARGED, cause->hero, NULL)->amount = radius;
    hero_strike_around(world, cause->hero, radius);
    return true;
}

static bool send_bolt(World *world, const Deed *deed, const Cause *cause) {
    (void)deed;
    bolt_send_up(world, cause->hero, cause->at, 0);
    return true;
}

/* With a share of the hit that caused it, and no knock back. */
static bool hit(World *world, const Deed *deed, const Cause *cause) {
    if (cause->hit == NULL) {
        return false;
    }
    Hit share = *cause->hit;
    share.type = HIT_MISSILE;
    share.damage = int_scale(int_min(share.damage, THING_MAX_VALUE), deed->amount, 100);
    entity_hit(world, cause->other, &share);
    return true;
}

static bool freeze(World *world, const Deed *deed, const Cause *cause) {
    return monster_freeze(world, cause->other, deed->amount);
}

static bool freeze_all(World *world, const Deed *deed, const Cause *cause) {
    Nearby nearby = grid_nearby(world, cause->at, cause->radius > 0 ? cause->radius : 2 * TILE_PX);
    bool any = false;
    for (Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        any |= monster_freeze(world, monster, deed->amount);
    }
    return any;
}

static const Entity *nearest_monster_in_view(const World *world, Point at) {
    const Entity *nearest = NULL;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *monster = &world->entities[slot];
        if (entity_is(monster, FAMILY_MONSTER) && rect_contains(world->view, monster->body.at) &&
            (nearest == NULL || point_distance_squared(monster->body.at, at) <
                                    point_distance_squared(nearest->body.at, at))) {
            nearest = monster;
        }
    }
    return nearest;
}

/* It falls on the nearest monster in `amount` ticks, and spares the heroes. */
static bool crash(World *world, const Deed *deed, const Cause *cause) {
    const Entity *from = cause->other != NULL ? cause->other : cause->hero;
    const Entity *victim = from != NULL ? nearest_monster_in_view(world, cause->at) : NULL;
    Entity *wreck = victim != NULL ? falling_drop(world, from, deed->makes, victim->body.at) : NULL;
    if (wreck != NULL) {
        wreck->damage = 0;
        wreck->busy = int_max(1, deed->amount);
    }
    return wreck != NULL;
}

const EffectClass set_down_effect = {"set_down", "makes", TO_HERO, set_down, &explosive_class};
const EffectClass burst_effect = {"burst", "amount makes", AT_A_PLACE, burst, &explosive_class};
const EffectClass strike_around_effect = {"strike_around", "amount", TO_HERO, strike_around, NULL};
const EffectClass send_bolt_effect = {"send_bolt", "", TO_HERO, send_bolt, NULL};
const EffectClass hit_effect = {"hit", "amount", TO_MONSTER, hit, NULL};
const EffectClass freeze_effect = {"freeze", "amount", TO_MONSTER, freeze, NULL};
const EffectClass freeze_all_effect = {"freeze_all", "amount", AT_A_PLACE, freeze_all, NULL};
const EffectClass crash_effect = {"crash", "amount makes", AT_A_PLACE, crash, &shell_class};
