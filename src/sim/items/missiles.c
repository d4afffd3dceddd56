/* Things thrown along the ground, which walls stop: arrows, spears and a hero's shockwave. */
#include "sim/combat.h"
#include "sim/effects/effect.h"
#include "sim/heroes/hero.h"
#include "sim/rules.h"
#include "sim/world.h"

/* Under turn-based rules a missile lands before the next turn. */
enum {
    TURN_BASED_STRIDES = 3
};

static bool hits_a_player(World *world, Entity *self) {
    const Hit hit = entity_make_hit(world, self, HIT_MISSILE);
    return combat_hit_players(world, self->body.at, tuning_of(world, self)->size / 2, &hit);
}

static bool hits_a_monster(World *world, Entity *self) {
    Entity *monster =
        combat_monster_in_the_way(world, self->body.at, tuning_of(world, self)->size / 2, 0);
    if (monster != NULL) {
        const Hit hit = entity_make_hit(world, self, HIT_BLOW);
        entity_hit(world, monster, &hit);
    }
    return monster != NULL;
}

static void fly(World *world, Entity *self, bool (*hits)(World *, Entity *)) {
    const int32_t strides = rules_are_turn_based(world) ? TURN_BASED_STRIDES : 1;
    for (int32_t i = 0; i < strides && entity_exists(self); i++) {
        body_move(&self->body);
        const bool is_spent = self->pose_ticks > tuning_of(world, self)->time ||
                              square_is(&world->map, square_of(self->body.at), TRAIT_OPAQUE);
        if (is_spent || hits(world, self)) {
            entity_remove(world, self);
        }
    }
}

static void fly_at_players(World *world, Entity *self) {
    fly(world, self, hits_a_player);
}

static void fly_at_monsters(World *world, Entity *self) {
    fly(world, self, hits_a_monster);
}

static void launch(World *world, Entity *shooter, Kind kind) {
    Entity *shot = entity_spawn_from(world, kind, shooter);
    if (shot != NULL) {
        shot->damage = shooter->damage;
        body_head_for(&shot->body, shooter->aim, shot->speed);
        world_emit(world, EVENT_FIRED, shooter, shot);
        combat_show_attack(world, kind, shooter->body.at);
    }
}

const PropClass missile_class = {
    .entity = {.name = "missile",
               .keys = "speed size time",
               .lesson = ATTACK_SHOT,
               .step = fly_at_players},
    .launch = launch,
};

const PropClass shockwave_class = {
    .entity = {.name = "shockwave", .keys = "speed size time", .step = fly_at_monsters}};

static bool throw_wave(World *world, const Deed *deed, const Cause *cause) {
    Entity *wave = entity_spawn_from(world, deed->makes, cause->hero);
    if (wave != NULL) {
        wave->damage = hero_make_blow(world, cause->hero).damage;
        wave->body.velocity = point_with_length(direction_step(cause->hero->facing), wave->speed);
    }
    return wave != NULL;
}

const EffectClass throw_effect = {"throw", "makes", TO_HERO, throw_wave, &shockwave_class};
