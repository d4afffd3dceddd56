/* The decoy draws foes to itself, and smoke hides a hero from them. Each player has one of each. */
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

bool dummy_set_up(World *world, const Entity *hero, int32_t ticks) {
    return replace(world, hero, &player_of(world, hero)->dummy, KIND_DUMMY, ticks);
}

bool smoke_release(World *world, const Entity *hero) {
    return replace(world, hero, &player_of(world, hero)->smoke, KIND_SMOKE_CLOUD,
                   world->tuning.kinds[KIND_SMOKE_CLOUD].time);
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

const PropClass dummy_class = {{.name = "dummy", .title = "Decoy", .step = fade, .on_hit = wobble}};

const PropClass smoke_cloud_class = {{.name = "smoke_cloud", .title = "Smoke", .step = fade}};
