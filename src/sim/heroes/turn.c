/* The hero under turn-based rules: one command waits, and is carried out at the turn. */
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/items/items.h"
#include "sim/items/loot.h"
#include "sim/map/fixtures.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"

enum {
    DIRECTION_BUTTONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
    POSE_TICKS = 12,
    TAP_TICKS = 12, /* a key held for less than this is one command, even across a turn */
};

static void note_command(World *world, Entity *self) {
    Player *player = player_of(world, self);
    const Point step = buttons_to_step(hero_buttons(world, self));
    if (hero_pressed(world, self, DIRECTION_BUTTONS)) {
        player->pending = step;
        self->reload = TAP_TICKS;
    } else if (rules_is_turn(world) && self->reload == 0 && point_is_zero(player->pending)) {
        player->pending = step;
    }
}

/* A solid one before a ghost. */
static Entity *monster_on(World *world, Point square) {
    Entity *monster = monster_solid_on(world, square);
    return monster != NULL ? monster : grid_first(world, square);
}

static void bump(World *world, Entity *self, Point square) {
    const TileId tile = map_tile(&world->map, square);
    world_emit_tile(world, EVENT_BUMPED, self, tile, square);
    if (tile_is(&world->map, tile, TRAIT_LOCKED)) {
        items_try_door(world, self, square);
    } else if (tile_is(&world->map, tile, TRAIT_FRAGILE)) {
        const bool is_straight = self->facing % 2 == 0;
        if (!is_straight || !fixture_push(world, self, square, (Direction)self->facing)) {
            fixture_chip(world, self, square);
        }
    }
}

/* A ghost is attacked like any monster, but it cannot be killed and so must not bar the way. */
static bool attack_what_is_there(World *world, Entity *self, Point square) {
    Entity *monster = monster_on(world, square);
    if (monster == NULL) {
        return false;
    }
    entity_begin(self, POSE_ATTACK, POSE_TICKS);
    world_emit(world, EVENT_PUNCHED, self, NULL)->amount = self->facing;
    hero_strike(world, self, monster);
    return monster_is_solid(monster);
}

/* A web holds for one turn, and is torn in the struggle. */
static bool is_held_by_web(World *world, Entity *self) {
    return square_is(&world->map, self->square, TRAIT_STICKY) &&
           player_of(world, self)->boots == 0 && fixture_chip(world, self, self->square);
}

static void carry_out(World *world, Entity *self, Point step) {
    const Point to = point_add(self->square, step);
    self->facing = (int32_t)direction_of(step);
    if (attack_what_is_there(world, self, to)) {
        return;
    }
    if (!map_is_accessible(&world->map, to)) {
        bump(world, self, to);
    } else if (!is_held_by_web(world, self)) {
        entity_begin(self, POSE_MOVE, POSE_TICKS);
        body_place(&self->body, centre_of(to));
        world_emit(world, EVENT_MOVED, self, NULL);
        hero_arrive(world, self);
        loot_collect_near(world, self);
    }
}

void hero_step_by_turns(World *world, Entity *self) {
    note_command(world, self);
    if (self->busy == 0) {
        entity_continue(self, POSE_IDLE, 0);
    }
    Player *player = player_of(world, self);
    if (rules_is_turn(world) && !point_is_zero(player->pending)) {
        carry_out(world, self, player->pending);
        player->pending = (Point){0, 0};
    }
}
