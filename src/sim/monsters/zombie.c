/* The zombie is blind, and follows a hero's scent wherever it leads. Knocked down, it rises once
 * more, unless a laser finishes it. */
#include "sim/monsters/monster.h"

typedef struct Zombie {
    int32_t has_fallen;
} Zombie;
CLASS_STATE(Zombie);

/* The freshest square of any hero's trail that its nose reaches. */
static bool find_scent(const World *world, const Entity *self, Point *scent) {
    int32_t freshest = TRAIL_SQUARES;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Player *player = &world->players[seat];
        for (int32_t age = 0; age < int_min(player->trail_length, freshest);) {
            /* The trail mostly goes a square at a time, so a far part of it can be skipped. */
            const int32_t too_far = point_steps(player->trail[age], self->square) - self->sight;
            if (too_far <= 0 && !point_equals(player->trail[age], self->square)) {
                freshest = age;
                *scent = player->trail[age];
            }
            age += int_max(1, too_far);
        }
    }
    return freshest < TRAIL_SQUARES;
}

static bool smells_trail(World *world, Entity *self, const Entity *quarry) {
    Point scent;
    (void)quarry;
    return find_scent(world, self, &scent);
}

static void follow_trail(World *world, Entity *self, const Entity *quarry) {
    Point scent = self->square;
    (void)quarry;
    find_scent(world, self, &scent);
    monster_walk_to(world, self, scent);
}

static void fall(World *world, Entity *self, const Hit *hit) {
    state_of(self)->has_fallen = 1;
    self->mood = MOOD_CALM;
    self->launch = (Launch){0};
    self->ailment.type = AILMENT_NONE;
    entity_begin(self, POSE_DEATH, int_max(1, tuning_of(world, self)->time));
    world_emit_hit(world, EVENT_FELL, hit, self);
}

static void rise(World *world, Entity *self) {
    enum {
        RISING_TICKS = 24
    };
    if (self->pose == POSE_DEATH) {
        self->health = self->max_health;
        entity_begin(self, POSE_SPECIAL, RISING_TICKS);
        world_emit(world, EVENT_ROSE, self, NULL);
    }
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (self->pose == POSE_DEATH) {
        if (hit->type == HIT_LASER) {
            monster_die(world, self, hit);
        }
    } else if (monster_take_damage(world, self, hit)) {
        monster_recoil(world, self, hit);
    } else if (hit->type == HIT_LASER || state_of(self)->has_fallen != 0) {
        monster_die(world, self, hit);
    } else {
        fall(world, self, hit);
    }
}

const MonsterClass zombie_class = {
    .entity = {MONSTER("zombie", "speed sight range time score"), .step = monster_step,
               .on_hit = on_hit, .describe = monster_describe},
    .can_attack = monster_blow_if_adjacent,
    .attack = monster_strike,
    .can_detect = smells_trail,
    .advance = follow_trail,
    .own_business = monster_wander,
    .carry_on = rise,
};
