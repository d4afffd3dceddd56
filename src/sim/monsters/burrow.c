/* A burrow lets out what it `makes` while a hero is about, until the sky closes it. */
#include "sim/monsters/monster.h"
#include "sim/rules.h"

typedef struct Burrow {
    int32_t litter; /* how many it has let out */
} Burrow;
CLASS_STATE(Burrow);

enum {
    LITTER_THAT_SCORES = 12
};

static bool senses_hero(World *world, Entity *self, const Entity *quarry) {
    return monster_keeps_hunting(self,
                                 goal_of(world)->has_horde ||
                                     point_is_within(self->square, quarry->square, self->sight));
}

static Kind next_out(const World *world, const Entity *self) {
    return kind_makes(tuning_of(world, self), int_abs(peek_state(self)->litter));
}

static int32_t horde_factor(const World *world) {
    return goal_of(world)->has_horde ? int_max(1, world->level.alarm) : 1;
}

static Attack has_room(World *world, Entity *self, const Entity *quarry) {
    const bool is_due = self->mood != MOOD_CALM && point_steps(self->square, quarry->square) > 1 &&
                        world->cache.kind_counts[next_out(world, self)] <
                            tuning_of(world, self)->brood * horde_factor(world);
    return is_due ? ATTACK_OTHER : ATTACK_NONE;
}

static void let_out_one(World *world, Entity *self) {
    Entity *young = entity_spawn(world, next_out(world, self), centre_of(self->square));
    if (young == NULL) {
        return;
    }
    young->damage = self->damage > 0 ? self->damage : young->damage;
    monster_scale(world, young);
    young->interest = HUNT_TICKS;
    state_of(self)->litter = int_min(int_abs(state_of(self)->litter) + 1, INT16_MAX);
    young->flags |= state_of(self)->litter > LITTER_THAT_SCORES ? FLAG_WORTHLESS : 0;
    world_emit(world, EVENT_EMERGED, self, young);
}

static void let_out(World *world, Entity *self) {
    const int32_t litter = rules_are_turn_based(world) ? 1 : 1 + horde_factor(world);
    for (int32_t i = 0; i < litter; i++) {
        let_out_one(world, self);
    }
}

static void wait_for(World *world, Entity *self, const Entity *quarry) {
    (void)quarry;
    monster_stand_still(world, self);
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (hit->from_sky && hit->type != HIT_ELEMENT && !monster_take_damage(world, self, hit)) {
        monster_die(world, self, hit);
    }
}

const MonsterClass burrow_class = {
    .entity = {.name = "burrow",
               .keys = "health size sight windup reload score makes brood",
               .family = FAMILY_MONSTER,
               .makes = MAKES_SWARMERS,
               .step = monster_step,
               .on_hit = on_hit,
               .describe = monster_describe},
    .can_attack = has_room,
    .attack = let_out,
    .can_detect = senses_hero,
    .advance = wait_for,
    .own_business = monster_stand_still,
    .is_bodiless = true,
    .is_rooted = true,
};
