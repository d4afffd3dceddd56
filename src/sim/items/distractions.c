/* The decoy draws foes to itself, and smoke hides a hero from them. Each player has one of each. */
#include "sim/effects/effect.h"
#include "sim/heroes/hero.h"
#include "sim/items/items.h"

static bool replace(World *world, const Entity *hero, Handle *held, Kind kind, int32_t ticks) {
    Entity *fresh = entity_spawn_from(world, kind, hero);
    if (fresh == NULL) {
        return false;
    }
    Entity *old = entity_resolve(world, *held);
    if (old != NULL) {
        entity_remove(world, old);
    }
    fresh->busy = ticks;
    *held = entity_handle(world, fresh);
    return true;
}

static bool set_up_decoy(World *world, const Deed *deed, const Cause *cause) {
    return replace(world, cause->hero, &player_of(world, cause->hero)->dummy, deed->makes,
                   deed->amount);
}

static bool make_smoke(World *world, const Deed *deed, const Cause *cause) {
    return replace(world, cause->hero, &player_of(world, cause->hero)->smoke, deed->makes,
                   deed->amount);
}

bool smoke_hides(const World *world, const Entity *hero) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Entity *cloud = entity_peek(world, world->players[i].smoke);
        if (cloud != NULL &&
            point_is_within(cloud->body.at, hero->body.at, tuning_of(world, cloud)->range)) {
            return true;
        }
    }
    return false;
}

static void fade(World *world, Entity *self) {
    count_down(&self->busy);
    if (self->busy == 0) {
        entity_remove(world, self);
    }
}

static void wobble(World *world, Entity *self, const Hit *hit) {
    self->flash = FLASH_TICKS;
    world_emit_hit(world, EVENT_BLOCKED, hit, self);
}

const PropClass dummy_class = {
    .entity = {.name = "dummy", .keys = "size", .step = fade, .on_hit = wobble}};
const PropClass smoke_cloud_class = {
    .entity = {.name = "smoke_cloud", .keys = "range", .step = fade}};

const EffectClass decoy_effect = {"decoy", "amount makes", TO_HERO, set_up_decoy, &dummy_class};
const EffectClass smoke_effect = {"smoke", "amount makes", TO_HERO, make_smoke, &smoke_cloud_class};
