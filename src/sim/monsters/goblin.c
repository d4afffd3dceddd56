/* The goblin patrols its route until it sees a hero, then throws its spear or closes in.
 * When it loses them, it goes back to the route. */
#include "sim/monsters/monster.h"

typedef struct Goblin {
    int32_t next_throw_tick;
} Goblin;
CLASS_STATE(Goblin);

enum {
    SHORTEST_THROW = 3,
    LONGEST_THROW = 5,
};

static Attack can_stab_or_throw(World *world, Entity *self, const Entity *quarry) {
    const int32_t steps = point_steps(self->square, quarry->square);
    if (steps >= SHORTEST_THROW && steps <= LONGEST_THROW &&
        world->level.ticks >= state_of(self)->next_throw_tick &&
        monster_sees_hero(world, self, quarry)) {
        return ATTACK_SHOT;
    }
    return monster_blow_if_adjacent(world, self, quarry);
}

static void stab_or_throw(World *world, Entity *self) {
    if (self->attack == ATTACK_SHOT) {
        state_of(self)->next_throw_tick = world->level.ticks + tuning_of(world, self)->time;
        monster_shoot(world, self);
    } else {
        monster_strike(world, self);
    }
}

const MonsterClass goblin_class = {
    .entity = {MONSTER("goblin", "speed sight range time score makes"), .makes = MAKES_MISSILES,
               .step = monster_step, .on_hit = monster_on_hit, .describe = monster_describe},
    .can_attack = can_stab_or_throw,
    .attack = stab_or_throw,
    .can_detect = monster_hunts_by_sight,
    .advance = monster_pursue,
    .own_business = monster_patrol,
};
