/* The ranger holds its post and shoots at what it can see. */
#include "sim/monsters/monster.h"

enum {
    SCAN_PERCENT = 12
};

static void turn_to_face_hero(World *world, Entity *self, const Entity *quarry) {
    if (!monster_walk_to(world, self, self->home)) {
        entity_face(self, quarry->body.at);
    }
}

static void scan_the_horizon(World *world, Entity *self) {
    if (!monster_walk_to(world, self, self->home) && rng_percent(&world->rng, SCAN_PERCENT)) {
        self->facing = self->facing == EAST ? WEST : EAST;
    }
}

const MonsterClass ranger_class = {
    .entity = {MONSTER("ranger", "speed sight score makes"), .makes = MAKES_MISSILES,
               .step = monster_step, .on_hit = monster_on_hit, .describe = monster_describe},
    .can_attack = monster_shot_if_seen,
    .attack = monster_shoot,
    .can_detect = monster_sees_hero,
    .advance = turn_to_face_hero,
    .own_business = scan_the_horizon,
    .shuns_marks = true,
};
