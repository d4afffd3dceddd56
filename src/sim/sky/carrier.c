/* The carrier drops monsters near a hero; where there is no ground, it launches fast ships.
 * Between drops it fires lasers, if it is alone or its charge is overdue. */
#include "sim/heroes/party.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"
#include "sim/sky/call.h"
#include "sim/sky/ufo.h"

typedef struct Carrier {
    UfoState ufo;
    int32_t bay_ticks; /* until the next is ready */
    int32_t drops;
} Carrier;
CLASS_STATE(Carrier);

enum {
    MOST_MONSTERS = 12, /* on the map, not counting swarmers, beyond which it holds back */
    MOST_LAUNCHES = 3,
    BAY_OPEN_TICKS = 30,
};

static bool is_ground_full(const World *world) {
    int32_t count = 0;
    for (Kind kind = BUILT_IN_KINDS; kind < world->tuning.kind_count && count < MOST_MONSTERS;
         kind++) {
        const MonsterClass *species = kind_species(&world->tuning, kind);
        if (species != NULL && !species->is_small) {
            count += world->cache.kind_counts[kind];
        }
    }
    return count >= MOST_MONSTERS;
}

static bool wants_to_fire(const World *world, const Entity *self) {
    return ufo_is_alone(world) || call_is_overdue(world, self);
}

static bool has_cargo(const World *world, const Entity *self) {
    return peek_state(self)->bay_ticks <= 0 &&
           (rules_of(world)->has_map ? !is_ground_full(world) && !party_is_piloting(world)
                                     : peek_state(self)->drops < MOST_LAUNCHES);
}

static bool has_work(World *world, Entity *self, const Entity *target) {
    count_down(&state_of(self)->bay_ticks);
    if (self->pose == POSE_WARN) {
        return ufo_has_wound_up(self);
    }
    if (has_cargo(world, self)) {
        return ufo_aims(world, self, target, ATTACK_OTHER);
    }
    return wants_to_fire(world, self) && ufo_aims(world, self, target, ATTACK_SHOT);
}

static void move(World *world, Entity *self, const Entity *target) {
    ufo_stalk(world, self, has_cargo(world, self) || wants_to_fire(world, self) ? target : NULL);
}

static void unload(World *world, Entity *self) {
    const int32_t drops = int_abs(state_of(self)->drops);
    if (rules_of(world)->has_map) {
        monster_reinforce(world, self, kind_makes(tuning_of(world, self), drops), self->aim);
    } else {
        const Point below = point_add(self->body.at, (Point){0, TILE_PX});
        const Entity *ship = entity_spawn(world, tuning_of(world, self)->launches, below);
        if (ship != NULL) {
            world_emit(world, EVENT_ARRIVED, ship, NULL);
        }
    }
    state_of(self)->drops = drops + 1;
    state_of(self)->bay_ticks = tuning_of(world, self)->time;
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
    .entity = {UFO("carrier", "time makes launches"), .makes = MAKES_MONSTERS,
               .describe = ufo_describe},
    .type = 5,
    .move = move,
    .shoots = has_work,
    .fire = fire,
};
