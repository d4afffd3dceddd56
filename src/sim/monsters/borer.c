/* A swarmer that comes under the ground, where no punch reaches it and no hero is stopped by it.
 * It comes up beside its quarry, and stays up for `time` before it digs in again. */
#include "sim/monsters/swarm.h"
#include "sim/rules.h"

typedef struct Borer {
    int32_t up_until_tick;
} Borer;
CLASS_STATE(Borer);

enum {
    SURFACING_SQUARES = 2
};

static void tunnel(World *world, Entity *self, const Entity *quarry) {
    if (point_steps(self->square, quarry->square) <= SURFACING_SQUARES) {
        state_of(self)->up_until_tick = world->level.ticks + tuning_of(world, self)->time;
    }
    monster_pursue(world, self, quarry);
}

static void step(World *world, Entity *self) {
    monster_step(world, self);
    if (self->pose != POSE_MOVE && self->pose != POSE_IDLE) {
        state_of(self)->up_until_tick = world->level.ticks + tuning_of(world, self)->time;
    }
    const bool is_buried =
        world->level.ticks >= state_of(self)->up_until_tick && !rules_are_turn_based(world);
    self->flags = is_buried ? self->flags | FLAG_BURIED : self->flags & ~FLAG_BURIED;
}

const MonsterClass borer_class = {
    .entity = {MONSTER("borer", "speed sight range score time"), .start = swarmer_start,
               .step = step, .on_hit = monster_on_hit, .describe = monster_describe},
    .is_small = true,
    .can_attack = swarmer_can_nip,
    .attack = monster_leap_at,
    .can_detect = swarmer_senses_hero,
    .advance = tunnel,
    .own_business = monster_wander};
