/* The howler prowls, runs up to a hero and howls. The cry hurts, calls every monster in earshot,
 * and raises the alarm. */
#include "sim/monsters/monster.h"

static Attack is_near_enough_to_deafen(World *world, Entity *self, const Entity *quarry) {
    const bool is_near = point_is_within(self->body.at, quarry->body.at,
                                         tuning_of(world, self)->range - TILE_PX / 4);
    return is_near && monster_sees_hero(world, self, quarry) ? ATTACK_SLAM : ATTACK_NONE;
}

const MonsterClass howler_class = {
    .entity = {MONSTER("howler", "speed sight range score"), .lesson = ATTACK_SLAM,
               .step = monster_step, .on_hit = monster_on_hit, .describe = monster_describe},
    .can_attack = is_near_enough_to_deafen,
    .attack = monster_howl,
    .can_detect = monster_hunts_by_sight,
    .advance = monster_pursue,
    .own_business = monster_wander,
};
