/* The ghost senses and drifts through walls. Its touch is weak, and it cannot be killed: a punch
 * only blows it back. */
#include "sim/monsters/monster.h"

static bool senses_through_walls(World *world, Entity *self, const Entity *quarry) {
    (void)world;
    return point_is_within(self->square, quarry->square, self->sight);
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (hit->type == HIT_BLOW) {
        world_emit_hit(world, EVENT_BLOCKED, hit, self);
        monster_recoil(world, self, hit);
        self->reload = self->pose == POSE_HURT ? tuning_of(world, self)->time : self->reload;
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    actor->looks |= LOOK_AIRBORNE;
}

const MonsterClass ghost_class = {
    .entity = {MONSTER("ghost", "speed sight range time"), .step = monster_step, .on_hit = on_hit,
               .describe = describe},
    .can_attack = monster_blow_if_adjacent,
    .attack = monster_strike,
    .can_detect = senses_through_walls,
    .advance = monster_pursue,
    .own_business = monster_wander,
    .is_bodiless = true,
};
