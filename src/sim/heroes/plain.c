/* The plain hero swats: a laser goes sideways at monsters, or up at its shooter. A called
 * shot goes back as a pair of bolts, which bring a small saucer down on the crowd. The
 * swing also sweeps a mob back a square. */
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/map/fixtures.h"
#include "sim/monsters/monster.h"
#include "sim/sky/laser.h"

enum {
    SHOVE_SQUARES = 4
};

static void init_default(Superhero *hero) {
    superhero_init(hero, "Anonymous Superhero", 100, 8, NULL);
}

static void shove_what_is_ahead(World *world, Entity *self) {
    if (self->facing % 2 != 0) {
        return;
    }
    Point square = self->square;
    for (int32_t i = 0; i < SHOVE_SQUARES; i++) {
        square = point_add(square, direction_step(self->facing));
        if (!fixture_push(world, self, square, (Direction)self->facing)) {
            break;
        }
    }
}

static void sweep_aside(World *world, Entity *monster, void *context) {
    Entity *self = context;
    if (monster_is_herded(monster) && entity_is_alive(world, monster)) {
        const Hit gust = entity_make_hit(world, self, HIT_BLAST);
        monster_recoil(world, monster, &gust);
        player_of(world, self)->special_rest = world->tuning.game.catch_rest_ticks / 2;
    }
}

static bool begin_swat(World *world, Entity *self) {
    if (!hero_begin_timed_special(world, self, EVENT_SWUNG)) {
        return false;
    }
    shove_what_is_ahead(world, self);
    grid_visit(world, self->body.at, tuning_of(world, self)->range, sweep_aside, self);
    return true;
}

static void swat_lasers(World *world, Entity *self) {
    Player *player = player_of(world, self);
    const Point step = buttons_to_step(hero_buttons(world, self));
    const int32_t side = step.y < 0 ? 0 : step.x;
    if (player->special_ticks > 0 &&
        lasers_swat(world, self, tuning_of(world, self)->range, side)) {
        player->lessons |= LESSON_SPECIAL;
        hero_trigger(world, self, ON_CAUGHT);
    }
}

static void swat_strike(World *world, Entity *self, const Entity *strike) {
    world_emit(world, EVENT_SWATTED, self, strike);
    for (int32_t side = -1; side <= 1; side += 2) {
        bolt_send_up(world, self, point_add(self->body.at, (Point){side * HERO_HALF_WIDTH, 0}),
                     strike->owner);
    }
    hero_trigger(world, self, ON_CAUGHT);
}

const HeroClass plain_class = {
    .entity = {HERO("plain", "range"), .on_hit = hero_on_hit, .describe = hero_describe},
    .init_default = init_default,
    .blow = superhero_base_blow,
    .describe = superhero_base_describe,
    .equals = superhero_base_equals,
    .begin_special = begin_swat,
    .step_special = swat_lasers,
    .attack = hero_punch,
    .catch_strike = swat_strike,
    .meter_percent = hero_special_readiness,
};
