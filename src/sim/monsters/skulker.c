/* The skulker keeps its distance and slings stones, and runs from any mark. */
#include "sim/monsters/monster.h"

enum {
    NEAREST_SQUARES = 3,
    FURTHEST_SQUARES = 5,
};

static Attack can_sling(World *world, Entity *self, const Entity *quarry) {
    return point_steps(self->square, quarry->square) <= FURTHEST_SQUARES
               ? monster_shot_if_seen(world, self, quarry)
               : ATTACK_NONE;
}

static void hang_back(World *world, Entity *self, const Entity *quarry) {
    monster_keep_distance(world, self, quarry, NEAREST_SQUARES, FURTHEST_SQUARES);
}

const MonsterClass skulker_class = {
    .entity = {MONSTER("skulker", "speed sight score makes"), .makes = MAKES_MISSILES,
               .step = monster_step, .on_hit = monster_on_hit, .describe = monster_describe},
    .can_attack = can_sling,
    .attack = monster_shoot,
    .can_detect = monster_hunts_by_sight,
    .advance = hang_back,
    .own_business = monster_wander,
    .flees_marks = true,
};
