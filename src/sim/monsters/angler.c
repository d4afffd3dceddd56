/* The angler casts a line, and reels a hero in through whatever is between: a crowd, or their own
 * mark. A dash breaks the line, and so does a punch. */
#include "sim/heroes/hero.h"
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"

enum {
    HOOK_RADIUS = 34,
    REEL_PX_A_TICK = 4,
    SHORTEST_CAST = 2,
    LONGEST_CAST = 6,
};

static Attack can_cast_or_bite(World *world, Entity *self, const Entity *quarry) {
    const int32_t steps = point_steps(self->square, quarry->square);
    const bool can_cast = !rules_are_turn_based(world) && entity_is(quarry, FAMILY_HERO) &&
                          steps >= SHORTEST_CAST && steps <= LONGEST_CAST &&
                          map_has_walk(&world->map, self->square, quarry->square);
    return can_cast && monster_sees_hero(world, self, quarry)
               ? ATTACK_SHOT
               : monster_blow_if_adjacent(world, self, quarry);
}

static Entity *hero_on_the_line(World *world, const Entity *self) {
    Entity *hero = entity_resolve(world, self->target);
    const bool is_held = hero != NULL && entity_is(hero, FAMILY_HERO) &&
                         entity_is_alive(world, hero) && !hero_is_aloft(world, hero) &&
                         player_peek(world, hero)->dash_ticks == 0 &&
                         player_peek(world, hero)->captor == 0;
    return is_held ? hero : NULL;
}

static void cast_or_bite(World *world, Entity *self) {
    const Entity *hero = hero_on_the_line(world, self);
    if (self->attack != ATTACK_SHOT) {
        monster_strike(world, self);
    } else if (hero != NULL && point_is_within(hero->body.at, self->aim, HOOK_RADIUS)) {
        entity_begin(self, POSE_SPECIAL, int_max(1, tuning_of(world, self)->time));
        world_emit(world, EVENT_DRAGGED, self, hero);
    }
}

static void reel(World *world, Entity *self) {
    Entity *hero = hero_on_the_line(world, self);
    if (hero == NULL || point_is_within(hero->body.at, self->body.at, TILE_PX)) {
        self->reload = hero != NULL ? 0 : self->reload;
        entity_begin(self, POSE_IDLE, 0);
        return;
    }
    self->aim = hero->body.at;
    hero_shift(world, hero,
               point_with_length(point_sub(self->body.at, hero->body.at), REEL_PX_A_TICK));
}

static void step(World *world, Entity *self) {
    if (self->pose == POSE_SPECIAL) {
        reel(world, self);
    }
    if (entity_exists(self)) {
        monster_step(world, self);
    }
}

static void hang_back(World *world, Entity *self, const Entity *quarry) {
    monster_keep_distance(world, self, quarry, 0, LONGEST_CAST - 1);
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    if (self->pose == POSE_SPECIAL) {
        actor->mark = mark_at(MARK_AIM, self->aim, 1, 100);
    }
}

const MonsterClass angler_class = {
    .entity = {MONSTER("angler", "speed sight range time score"), .step = step,
               .on_hit = monster_on_hit, .describe = describe},
    .can_attack = can_cast_or_bite,
    .attack = cast_or_bite,
    .can_detect = monster_hunts_by_sight,
    .advance = hang_back,
    .own_business = monster_patrol,
};
