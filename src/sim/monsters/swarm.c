#include "sim/monsters/swarm.h"

#include "sim/map/sight.h"
#include "sim/monsters/pursuit.h"
#include "sim/rules.h"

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
    const int32_t windup = tuning_of(world, self)->windup;
    const Point run = point_times(quarry->body.velocity, windup);
    const Point then = point_add(quarry->body.at, (Point){run.x / SUBPIXELS, run.y / SUBPIXELS});
    const int32_t range = tuning_of(world, self)->range;
    return point_is_within(then, self->body.at, range) &&
                   point_is_within(quarry->body.at, self->body.at, 2 * range) &&
                   map_has_sight(&world->map, self->square, quarry->square)
               ? ATTACK_BLOW
               : ATTACK_NONE;
}

bool swarmer_senses_hero(World *world, Entity *self, const Entity *quarry) {
    const int32_t reach = self->interest > 0 ? 4 * self->sight : self->sight;
    const bool is_near = point_is_within(self->square, quarry->square, reach);
    return monster_keeps_hunting(
        self,
        is_near && (self->interest > 0 || pursuit_steps(world, self->square) <= 2 * self->sight));
}
