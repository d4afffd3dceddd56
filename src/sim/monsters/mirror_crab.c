/* The mirror crab scuttles fast sideways and slowly up and down. Its shell dulls punches and
 * bounces a laser back at the sky, which leaves the crab bare until it grows another. */
#include "sim/monsters/monster.h"
#include "sim/sky/laser.h"

typedef struct MirrorCrab {
    int32_t bare_until_tick;
} MirrorCrab;
CLASS_STATE(MirrorCrab);

static bool is_bare(const World *world, const Entity *self) {
    return world->level.ticks < peek_state(self)->bare_until_tick;
}

static void scuttle(World *world, Entity *self, const Entity *quarry) {
    const Point from = self->square;
    monster_pursue(world, self, quarry);
    if (self->square.y != from.y) {
        monster_slow_down(world, self);
    }
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    const KindTuning *tuning = tuning_of(world, self);
    if (is_bare(world, self)) {
        monster_on_hit(world, self, hit);
    } else if (hit->type == HIT_LASER) {
        state_of(self)->bare_until_tick = world->level.ticks + tuning->time;
        world_emit_hit(world, EVENT_REFLECTED, hit, self);
        bolt_send_up(world, self, self->body.at, hit->by_id);
        monster_recoil(world, self, hit);
    } else {
        Hit dulled = *hit;
        dulled.damage = int_scale(hit->damage, 100 - tuning->armour, 100);
        monster_on_hit(world, self, &dulled);
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    actor->looks |= is_bare(world, self) ? LOOK_BARE : 0;
}

const MonsterClass mirror_crab_class = {
    .entity = {MONSTER("mirror_crab", "speed sight range time armour score"), .step = monster_step,
               .on_hit = on_hit, .describe = describe},
    .can_attack = monster_blow_if_adjacent,
    .attack = monster_strike,
    .can_detect = monster_hunts_by_sight,
    .advance = scuttle,
    .own_business = monster_wander,
    .turns_gadgets = true, /* or a boss that only its bolts can hurt would have none left */
};
