/* The puffball rolls up and bursts its spores all round. Killed, it splits into what it `makes`,
 * unless it dies of fire or as a block of ice. */
#include "sim/monsters/monster.h"

static void split(World *world, const Entity *self) {
    enum {
        DAZE_TICKS = 30
    };
    const KindTuning *tuning = tuning_of(world, self);
    for (int32_t i = 0; i < int_min(tuning->brood, DIRECTION_COUNT); i++) {
        Entity *young = entity_spawn(world, kind_makes(tuning, i), centre_of(self->square));
        if (young == NULL) {
            return;
        }
        monster_scale(world, young);
        young->flags |= self->flags & FLAG_WORTHLESS;
        young->interest = HUNT_TICKS;
        monster_try_step(world, young, direction_step(i * 3));
        entity_continue(young, POSE_HURT, DAZE_TICKS);
        world_emit(world, EVENT_SPLIT, self, young);
    }
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    monster_on_hit(world, self, hit);
    if (!entity_exists(self) && hit->type != HIT_ELEMENT) {
        split(world, self);
    }
}

const MonsterClass puffball_class = {
    .entity = {MONSTER("puffball", "speed sight range score makes brood"), .makes = MAKES_SWARMERS,
               .step = monster_step, .on_hit = on_hit, .describe = monster_describe},
    .can_attack = monster_slam_if_adjacent,
    .attack = monster_slam,
    .can_detect = monster_hunts_by_sight,
    .advance = monster_pursue,
    .own_business = monster_wander,
};
