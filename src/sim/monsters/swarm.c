#include "sim/monsters/swarm.h"

#include "sim/grid.h"
#include "sim/map/sight.h"
#include "sim/monsters/pursuit.h"
#include "sim/rules.h"

enum {
    NEIGHBOUR_REACH = 3 * TILE_PX / 2,
    HUNTING_SIGHTS = 4, /* it keeps up a hunt from so many times as far */
};

void swarmer_start(World *world, Entity *self) {
    const int32_t pose = self->pose;
    monster_move(world, self, self->square, POSE_IDLE, 1);
    body_place(&self->body, monster_spot(self, self->square));
    entity_begin(self, (Pose)pose, 0);
}

Attack swarmer_can_nip(World *world, Entity *self, const Entity *quarry) {
    if (rules_are_turn_based(world)) {
        return monster_blow_if_adjacent(world, self, quarry);
    }
    /* It saves its leap for a hero who will be in reach of it, and runs on after any other. */
    const Point then = body_ahead(&quarry->body, tuning_of(world, self)->windup);
    const int32_t range = tuning_of(world, self)->range;
    return point_is_within(then, self->body.at, range) &&
                   point_is_within(quarry->body.at, self->body.at, 2 * range) &&
                   map_has_sight(&world->map, self->square, quarry->square)
               ? ATTACK_BLOW
               : ATTACK_NONE;
}

/* One that is hunting takes its neighbours along. */
static bool sees_others_run(World *world, const Entity *self) {
    Nearby nearby = grid_nearby(world, self->body.at, NEIGHBOUR_REACH);
    for (const Entity *other; (other = nearby_next(&nearby)) != NULL;) {
        if (other->kind == self->kind && other->mood == MOOD_ALERT) {
            return true;
        }
    }
    return false;
}

bool swarmer_senses_hero(World *world, Entity *self, const Entity *quarry) {
    if (!point_is_within(self->square, quarry->square, HUNTING_SIGHTS * self->sight)) {
        return monster_keeps_hunting(self, false);
    }
    const bool hears_hero = point_is_within(self->square, quarry->square, self->sight) &&
                            pursuit_steps(world, self->square) <= 2 * self->sight;
    return monster_keeps_hunting(self,
                                 self->interest > 0 || hears_hero || sees_others_run(world, self));
}
