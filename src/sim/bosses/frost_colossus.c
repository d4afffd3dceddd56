/* The Frost Colossus is cased in ice. A laser melts it, and for a few seconds its core can be
 * punched. It slams the ground, and from its second phase calls down ever more icicles. */
#include "sim/bosses/boss.h"
#include "sim/monsters/monster.h"
#include "sim/sky/falling.h"

typedef struct Colossus {
    int32_t bare_until_tick;
    int32_t next_hail_tick;
} Colossus;
CLASS_STATE(Colossus);

enum {
    HAIL_GAP_TICKS = 4 * TICKS_PER_SECOND,
    HAIL_SPREAD = 3 * TILE_PX,
    THAW_DAZE_TICKS = 100,
    LASER_SHARE = 4, /* it loses this part of a laser's damage */
};

static bool is_bare(const World *world, const Entity *self) {
    return world->level.ticks < peek_state(self)->bare_until_tick;
}

static Attack choose_attack(World *world, Entity *self, const Entity *quarry) {
    if (point_is_within(self->body.at, quarry->body.at,
                        tuning_of(world, self)->range - TILE_PX / 2)) {
        return ATTACK_SLAM;
    }
    const bool can_hail = boss_phase(self) >= 2 && self->mood != MOOD_CALM &&
                          world->level.ticks >= state_of(self)->next_hail_tick;
    return can_hail ? ATTACK_OTHER : ATTACK_NONE;
}

static void call_hail(World *world, Entity *self) {
    const Entity *quarry = entity_peek(world, self->target);
    state_of(self)->next_hail_tick = world->level.ticks + HAIL_GAP_TICKS;
    entity_begin(self, POSE_SPECIAL, self->busy);
    for (int32_t i = 0; quarry != NULL && i < 3 * boss_phase(self) - 2; i++) {
        Point spot = quarry->body.at;
        if (i > 0) {
            spot.x += rng_between(&world->rng, -HAIL_SPREAD, HAIL_SPREAD);
            spot.y += rng_between(&world->rng, -HAIL_SPREAD, HAIL_SPREAD);
        }
        Entity *icicle = falling_drop(world, self, tuning_of(world, self)->makes[0], spot);
        if (icicle != NULL) {
            icicle->busy += 6 * i;
        }
    }
}

static void attack(World *world, Entity *self) {
    if (self->attack == ATTACK_SLAM) {
        monster_slam(world, self);
    } else {
        call_hail(world, self);
    }
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (hit->from_sky && !is_bare(world, self)) {
        state_of(self)->bare_until_tick = world->level.ticks + tuning_of(world, self)->time;
        entity_begin(self, POSE_HURT, THAW_DAZE_TICKS);
    }
    if (!is_bare(world, self)) {
        world_emit_hit(world, EVENT_BLOCKED, hit, self);
        return;
    }
    Hit taken = *hit;
    taken.damage = hit->type == HIT_BLOW ? hit->damage : hit->damage / LASER_SHARE;
    boss_take_hit(world, self, &taken);
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    boss_describe(self, actor);
    actor->looks |= is_bare(world, self) ? LOOK_BARE : 0;
}

const MonsterClass frost_colossus_class = {
    .entity = {MONSTER("frost_colossus", "speed range time score makes"), .makes = MAKES_FALLING,
               .is_boss = true, .start = boss_start, .step = monster_step, .on_hit = on_hit,
               .describe = describe},
    .can_attack = choose_attack,
    .attack = attack,
    .can_detect = boss_senses_hero,
    .advance = monster_pursue,
    .own_business = monster_patrol,
};
