/* The carrier drops monsters near a hero; where there is no ground, it launches fast ships.
 * Between drops it fires lasers, if it is alone. */
#include "sim/heroes/party.h"
#include "sim/modes/rules.h"
#include "sim/monsters/monster.h"
#include "sim/sky/ufo.h"

enum {
    BAY_TICKS = UFO_OWN, /* until the next is ready */
    DROPS,
};

enum {
    MOST_MONSTERS = 12, /* on the map, beyond which it holds back */
    MOST_LAUNCHES = 3,
    BAY_OPEN_TICKS = 30,
};

static bool has_cargo(const World *world, const Entity *self) {
    return self->own[BAY_TICKS] <= 0 &&
           (rules_of(world)->has_map
                ? world_count(world, FAMILY_MONSTER) < MOST_MONSTERS && !party_is_piloting(world)
                : self->own[DROPS] < MOST_LAUNCHES);
}

static bool has_work(World *world, Entity *self, const Entity *target) {
    count_down(&self->own[BAY_TICKS]);
    if (self->pose == POSE_WARN) {
        return ufo_has_wound_up(self);
    }
    if (has_cargo(world, self)) {
        return ufo_aims(world, self, target, ATTACK_OTHER);
    }
    return ufo_is_alone(world) && ufo_aims(world, self, target, ATTACK_SHOT);
}

static void move(World *world, Entity *self, const Entity *target) {
    ufo_stalk(world, self, has_cargo(world, self) || ufo_is_alone(world) ? target : NULL);
}

static void unload(World *world, Entity *self) {
    static const Kind cargo[] = {KIND_GOBLIN, KIND_JUMPING_SPIDER, KIND_GOBLIN, KIND_RAM};
    const int32_t drops = int_abs(self->own[DROPS]);
    if (rules_of(world)->has_map) {
        monster_reinforce(world, self, cargo[drops % COUNT_OF(cargo)], self->aim);
    } else {
        const Point below = point_add(self->body.at, (Point){0, TILE_PX});
        const Entity *ship = entity_spawn(world, KIND_FAST_SHIP, below);
        if (ship != NULL) {
            world_emit(world, EVENT_ARRIVED, ship, NULL);
        }
    }
    self->own[DROPS] = drops + 1;
    self->own[BAY_TICKS] = tuning_of(world, self)->time;
    entity_begin(self, POSE_SPECIAL, BAY_OPEN_TICKS);
}

static void fire(World *world, Entity *self, const Entity *target) {
    if (self->attack == ATTACK_SHOT) {
        ufo_fire_aimed(world, self, target);
    } else {
        unload(world, self);
    }
}

const UfoClass carrier_class = {
    .entity = {UFO("carrier", "Carrier"), .start = ufo_start, .on_hit = ufo_on_hit,
               .describe = ufo_describe},
    .type = 5,
    .move = move,
    .shoots = has_work,
    .fire = fire,
};
