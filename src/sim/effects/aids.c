/* Effects that help a hero. */
#include "sim/effects/effect.h"
#include "sim/heroes/hero.h"
#include "sim/items/items.h"
#include "sim/map/fixtures.h"
#include "sim/purse.h"
#include "sim/sky/defender.h"

static bool heal(World *world, const Deed *deed, const Cause *cause) {
    const Player *player = player_of(world, cause->hero);
    const bool is_hurt = superhero_health(&player->hero) < player->max_health;
    hero_heal(world, cause->hero, int_max(1, int_scale(player->max_health, deed->amount, 100)));
    return is_hurt;
}

static bool get_up(World *world, const Deed *deed, const Cause *cause) {
    const bool is_down = !entity_is_alive(world, cause->hero);
    if (is_down) {
        hero_get_up(world, cause->hero, deed->amount);
    }
    return is_down;
}

static bool give(World *world, const Deed *deed, const Cause *cause) {
    return items_give(world, cause->hero, deed->gives, square_of(cause->hero->body.at));
}

static bool pay(World *world, const Deed *deed, const Cause *cause) {
    (void)cause;
    const int32_t before = world->run.money;
    purse_add(world, world_is_running(world) ? deed->amount : 0);
    return world->run.money > before;
}

static bool unlock(World *world, const Deed *deed, const Cause *cause) {
    (void)deed;
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point square = point_add(cause->hero->square, direction_step(direction));
        if (!hero_is_aloft(world, cause->hero) && square_is(&world->map, square, TRAIT_LOCKED)) {
            fixture_unlock(world, cause->hero, square);
            return true;
        }
    }
    return false;
}

static bool repair(World *world, const Deed *deed, const Cause *cause) {
    (void)deed;
    return defender_repair(world, cause->hero);
}

static bool last_at_least(int32_t *ticks, const Deed *deed) {
    *ticks = int_max(*ticks, deed->amount);
    return true;
}

static bool raise_shield(World *world, const Deed *deed, const Cause *cause) {
    return last_at_least(&player_of(world, cause->hero)->shield, deed);
}

static bool hasten(World *world, const Deed *deed, const Cause *cause) {
    return last_at_least(&player_of(world, cause->hero)->boots, deed);
}

static bool hold_up_mirror(World *world, const Deed *deed, const Cause *cause) {
    return last_at_least(&player_of(world, cause->hero)->mirror, deed);
}

static bool hold_out_magnet(World *world, const Deed *deed, const Cause *cause) {
    return last_at_least(&player_of(world, cause->hero)->magnet, deed);
}

const EffectClass heal_effect = {"heal", "amount", TO_HERO, heal, NULL};
const EffectClass get_up_effect = {"get_up", "amount", TO_HERO, get_up, NULL};
const EffectClass give_effect = {"give", "gives", TO_HERO, give, NULL};
const EffectClass pay_effect = {"pay", "amount", AT_A_PLACE, pay, NULL};
const EffectClass unlock_effect = {"unlock", "", TO_HERO, unlock, NULL};
const EffectClass repair_effect = {"repair", "", TO_HERO, repair, NULL};
const EffectClass shield_effect = {"shield", "amount", TO_HERO, raise_shield, NULL};
const EffectClass haste_effect = {"haste", "amount", TO_HERO, hasten, NULL};
const EffectClass mirror_effect = {"mirror", "amount", TO_HERO, hold_up_mirror, NULL};
const EffectClass magnet_effect = {"magnet", "amount", TO_HERO, hold_out_magnet, NULL};
