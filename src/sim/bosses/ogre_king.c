/* The Ogre King's armour turns everything but lasers. He stomps; then he also charges; at the last
 * he calls his goblins. Keep him in the ring. */
#include "sim/bosses/boss.h"
#include "sim/monsters/monster.h"

typedef struct OgreKing {
    int32_t next_call_tick;
} OgreKing;
CLASS_STATE(OgreKing);

enum {
    CALL_GAP_TICKS = 5 * TICKS_PER_SECOND,
    GUARDS = 3,
    SHORTEST_CHARGE = 3,
};

static Attack choose_attack(World *world, Entity *self, const Entity *quarry) {
    if (boss_phase(self) == 3 && world->level.ticks >= state_of(self)->next_call_tick &&
        boss_is_short_of(world, tuning_of(world, self)->makes[0], GUARDS)) {
        return ATTACK_OTHER;
    }
    if (point_is_within(self->body.at, quarry->body.at,
                        tuning_of(world, self)->range - TILE_PX / 2)) {
        return ATTACK_SLAM;
    }
    return boss_phase(self) >= 2 && point_steps(self->square, quarry->square) >= SHORTEST_CHARGE
               ? monster_charge_if_in_line(world, self, quarry)
               : ATTACK_NONE;
}

static void attack(World *world, Entity *self) {
    if (self->attack == ATTACK_SLAM) {
        monster_slam(world, self);
    } else if (self->attack == ATTACK_CHARGE) {
        monster_charge(world, self);
    } else {
        state_of(self)->next_call_tick = world->level.ticks + CALL_GAP_TICKS;
        monster_reinforce(world, self, tuning_of(world, self)->makes[0], self->body.at);
        monster_reinforce(world, self, tuning_of(world, self)->makes[0], self->body.at);
    }
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (hit->from_sky) {
        boss_take_hit(world, self, hit);
    } else {
        world_emit_hit(world, EVENT_BLOCKED, hit, self);
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    boss_describe(self, actor);
}

const MonsterClass ogre_king_class = {
    .entity = {MONSTER("ogre_king", "speed sight range time score makes"), .makes = MAKES_MONSTERS,
               .lesson = ATTACK_CHARGE, .is_boss = true, .start = boss_start, .step = monster_step,
               .on_hit = on_hit, .describe = describe},
    .can_attack = choose_attack,
    .attack = attack,
    .can_detect = boss_senses_hero,
    .advance = monster_pursue,
    .own_business = monster_patrol,
    .carry_on = monster_charge,
};
