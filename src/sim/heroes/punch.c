/* A hero's attack. */
#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/map/fixtures.h"
#include "sim/map/sight.h"
#include "sim/modes/rules.h"
#include "sim/monsters/monster.h"
#include "sim/sky/laser.h"

enum {
    KILL_HIT_STOP = 3,
    PUNCH_NOISE = 2 * TILE_PX,
};

static bool can_reach(const World *world, const Entity *self, const Entity *monster) {
    return entity_is_alive(world, monster) &&
           map_has_sight(&world->map, square_of(self->body.at), square_of(monster->body.at));
}

Entity *hero_find_target(World *world, const Entity *self) {
    enum {
        BEHIND = 1 << 20, /* added to a squared distance, to put it last */
        BODILESS = 1 << 21
    };
    Nearby nearby = grid_nearby(world, self->body.at, world->tuning.game.punch_reach);
    const Point facing = direction_step(self->facing);
    Entity *best = NULL;
    int64_t least = INT64_MAX;
    for (Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        const Point offset = point_sub(monster->body.at, self->body.at);
        const bool is_behind = offset.x * facing.x + offset.y * facing.y < 0;
        const int64_t rank = point_distance_squared(monster->body.at, self->body.at) +
                             (is_behind ? BEHIND : 0) + (monster_is_solid(monster) ? 0 : BODILESS);
        if (rank < least && can_reach(world, self, monster)) {
            least = rank;
            best = monster;
        }
    }
    return best;
}

static Hit make_blow(World *world, const Entity *self) {
    Hit hit = entity_make_hit(world, self, HIT_BLOW);
    const int64_t damage = superhero_blow(&player_of(world, self)->hero, &world->rng);
    hit.damage = damage < INT32_MAX ? (int32_t)damage : INT32_MAX;
    return hit;
}

void hero_strike(World *world, Entity *self, Entity *target) {
    const Hit hit = make_blow(world, self);
    const bool was_monster = entity_is(target, FAMILY_MONSTER);
    entity_hit(world, target, &hit);
    player_of(world, self)->lessons |= LESSON_PUNCH;
    combat_show_attack(world, (Kind)self->kind, self->body.at);
    combat_make_noise(world, self->body.at, PUNCH_NOISE);
    if (entity_exists(target) || rules_are_turn_based(world)) {
        return;
    }
    self->freeze = int_max(self->freeze, KILL_HIT_STOP);
    if (was_monster && world_has_perk(world, PERK_UPPERCUT)) {
        bolt_send_up(world, self, target->body.at, 0);
    }
}

static void strike_if_in_reach(World *world, Entity *monster, void *hero) {
    if (can_reach(world, hero, monster)) {
        hero_strike(world, hero, monster);
    }
}

void hero_strike_around(World *world, Entity *self, int32_t radius) {
    grid_visit(world, self->body.at, radius, strike_if_in_reach, self);
}

static void throw_shockwave(World *world, const Entity *self) {
    Entity *wave = entity_spawn_from(world, KIND_SHOCKWAVE, self);
    if (wave != NULL) {
        wave->damage = make_blow(world, self).damage;
        wave->body.velocity = point_with_length(direction_step(self->facing), wave->speed);
    }
}

static void punch_the_air(World *world, Entity *self) {
    const Point ahead = point_add(self->square, direction_step(self->facing));
    const bool hit_something =
        !hero_is_flying(world, self) &&
        ((map_tile(&world->map, self->square) == TILE_WEB &&
          fixture_chip(world, self, self->square)) ||
         (map_tile(&world->map, ahead) != TILE_PILLAR && fixture_chip(world, self, ahead)));
    if (!hit_something && world_has_perk(world, PERK_SHOCKWAVE)) {
        throw_shockwave(world, self);
    }
}

void hero_punch(World *world, Entity *self) {
    Entity *target = hero_find_target(world, self);
    if (target != NULL) {
        entity_face(self, target->body.at);
    }
    world_emit(world, EVENT_PUNCHED, self, NULL)->amount = self->facing;
    if (target == NULL) {
        punch_the_air(world, self);
    } else if (world_has_perk(world, PERK_WHIRLWIND)) {
        hero_strike_around(world, self, world->tuning.game.punch_reach + TILE_PX / 4);
    } else {
        hero_strike(world, self, target);
    }
}
