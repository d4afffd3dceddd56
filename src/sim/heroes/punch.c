/* A hero's attack. */
#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/map/fixtures.h"
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"

enum {
    KILL_HIT_STOP = 3,
    PUNCH_NOISE = 2 * TILE_PX,
};

static int32_t punch_reach(const World *world) {
    return perk_stat(world, STAT_PUNCH_REACH, world->tuning.game.punch_reach);
}

static bool can_reach(const World *world, const Entity *self, const Entity *monster) {
    return entity_is_alive(world, monster) && !monster_class(monster)->is_rooted &&
           (monster->flags & FLAG_BURIED) == 0 &&
           map_has_sight(&world->map, square_of(self->body.at), square_of(monster->body.at));
}

Entity *hero_find_target(World *world, const Entity *self) {
    enum {
        BEHIND = 1 << 20, /* added to a squared distance, to put it last */
        BODILESS = 1 << 21
    };
    Nearby nearby = grid_nearby(world, self->body.at, punch_reach(world));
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

Hit hero_make_blow(World *world, const Entity *self) {
    Hit hit = entity_make_hit(world, self, HIT_BLOW);
    const int64_t damage = superhero_blow(&player_of(world, self)->hero, &world->rng);
    hit.damage = damage < INT32_MAX ? (int32_t)damage : INT32_MAX;
    return hit;
}

void hero_strike(World *world, Entity *self, Entity *target) {
    const Hit hit = hero_make_blow(world, self);
    const bool was_monster = entity_is(target, FAMILY_MONSTER);
    entity_hit(world, target, &hit);
    player_of(world, self)->lessons |= LESSON_PUNCH;
    combat_show_attack(world, self->kind, self->body.at);
    combat_make_noise(world, self->body.at, PUNCH_NOISE);
    if (entity_exists(target) || rules_are_turn_based(world)) {
        return;
    }
    /* Swarmers are too many to stop for. */
    const bool is_small = was_monster && monster_class(target)->is_small;
    self->freeze = int_max(self->freeze, is_small ? 0 : KILL_HIT_STOP);
    if (was_monster) {
        perks_fire(world, ON_PUNCH_KILLED,
                   &(Cause){.hero = self, .other = target, .hit = &hit, .at = target->body.at});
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

static void punch_the_air(World *world, Entity *self) {
    const Point ahead = point_add(self->square, direction_step(self->facing));
    const bool hit_something =
        !hero_is_flying(world, self) &&
        ((square_is(&world->map, self->square, TRAIT_STICKY) &&
          fixture_chip(world, self, self->square)) ||
         (!square_is(&world->map, ahead, TRAIT_STOPS_LASERS) && fixture_chip(world, self, ahead)));
    if (!hit_something) {
        hero_trigger(world, self, ON_PUNCH_MISSED);
    }
}

void hero_punch(World *world, Entity *self) {
    const int32_t sweep = perk_stat(world, STAT_PUNCH_SWEEP, 0);
    Entity *target = hero_find_target(world, self);
    if (target != NULL) {
        entity_face(self, target->body.at);
    }
    world_emit(world, EVENT_PUNCHED, self, NULL)->amount = self->facing;
    if (target == NULL) {
        punch_the_air(world, self);
        return;
    }
    if (sweep > 0) {
        hero_strike_around(world, self, punch_reach(world) + sweep);
    } else {
        hero_strike(world, self, target);
    }
    perks_fire(world, ON_PUNCH_HIT, &(Cause){.hero = self, .other = target, .at = target->body.at});
}
