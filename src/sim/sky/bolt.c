/* Lasers of the player's side: the Defender's shots, and bolts, which home. */
#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/map/fixtures.h"
#include "sim/monsters/monster.h"
#include "sim/sky/laser.h"
#include "sim/world.h"

enum {
    SWAT_SEEK_RADIUS = 9 * TILE_PX,
    TURN_SHARE = 4, /* a homing bolt makes up this part of its error each tick */
};

static Entity *make_bolt(World *world, const Entity *sender, Point from, Point direction) {
    Entity *bolt = entity_spawn_from(world, KIND_BOLT, sender);
    if (bolt != NULL) {
        bolt->body.at = from;
        bolt->body.velocity = point_with_length(direction, bolt->speed);
        world_emit(world, EVENT_FIRED, sender, bolt);
    }
    return bolt;
}

void bolt_send_up(World *world, const Entity *sender, Point from, Handle ufo) {
    const int32_t count = sender->player >= 0 ? perk_stat(world, STAT_BOLTS, 1) : 1;
    /* What a monster bounces up is for a boss in the sky, if there is one. */
    const Entity *boss = world_boss(world);
    if (boss != NULL && entity_is(boss, FAMILY_UFO) && entity_is(sender, FAMILY_MONSTER)) {
        ufo = world->level.boss;
    }
    for (int32_t side = 1 - count; side < count; side += 2) {
        Entity *bolt = make_bolt(world, sender, from, (Point){side, -1});
        if (bolt != NULL) {
            bolt->target = ufo;
            bolt->attack = ATTACK_OTHER;
        }
    }
}

void bolt_send_along(World *world, const Entity *sender, Point from, Point direction,
                     Handle monster) {
    if (direction.x == 0 && direction.y < 0) {
        bolt_send_up(world, sender, from, 0);
        return;
    }
    Entity *bolt = make_bolt(world, sender, from, direction);
    if (bolt != NULL) {
        bolt->target = monster;
    }
}

Entity *laser_near(World *world, Point at, int32_t radius) {
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *laser = &world->entities[slot];
        if (laser_is(laser) && entity_exists(laser) &&
            point_is_within(laser->body.at, at, radius)) {
            return laser;
        }
    }
    return NULL;
}

static Handle monster_to_the_side(World *world, Point from, int32_t side) {
    Nearby nearby = grid_nearby(world, from, SWAT_SEEK_RADIUS);
    Handle nearest = 0;
    int64_t least = INT64_MAX;
    for (const Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        const Point offset = point_sub(monster->body.at, from);
        const int64_t distance = point_distance_squared(monster->body.at, from);
        if (offset.x * side >= int_abs(offset.y) && monster_is_solid(monster) && distance < least) {
            least = distance;
            nearest = entity_handle(world, monster);
        }
    }
    return nearest;
}

bool lasers_swat(World *world, const Entity *by, int32_t reach, int32_t side) {
    bool any = false;
    for (Entity *laser; (laser = laser_near(world, by->body.at, reach)) != NULL; any = true) {
        const Point from = laser->body.at;
        world_emit(world, EVENT_SWATTED, by, laser);
        entity_remove(world, laser);
        const Handle monster = side == 0 ? 0 : monster_to_the_side(world, by->body.at, side);
        /* With no monster that way, it does more good going back up. */
        if (monster == 0) {
            bolt_send_up(world, by, from, laser->owner);
        } else {
            bolt_send_along(world, by, from, (Point){side, 0}, monster);
        }
    }
    return any;
}

/* The laser is spent, whatever the UFO makes of it. One bound for a boss passes its escort. */
static bool hits_ufo(World *world, Entity *self, HitType type) {
    Entity *ufo = space_game_ufo_at(world, self->body.at, 0);
    if (ufo != NULL && self->target != 0 && self->target == world->level.boss &&
        !entity_class(ufo)->is_boss) {
        return false;
    }
    if (ufo != NULL) {
        const Hit hit = entity_make_hit(world, self, type);
        entity_remove(world, self);
        entity_hit(world, ufo, &hit);
    }
    return ufo != NULL;
}

static void home_in(World *world, Entity *self, bool is_skyward) {
    const Entity *target = entity_peek(world, self->target);
    if (is_skyward && (target == NULL || !entity_is(target, FAMILY_UFO))) {
        target = space_game_nearest_ufo(world, self->body.at);
        self->target = entity_handle(world, target);
    }
    if (target != NULL) {
        body_home_in(&self->body, target->body.at, self->speed, TURN_SHARE);
    }
}

/* One sent skyward flies over the ground; one sent along it is a laser still, but a friendly one.
 */
static void step_bolt(World *world, Entity *self) {
    const bool is_skyward = self->attack == ATTACK_OTHER;
    const Point last_square = square_of(self->body.at);
    const KindTuning *tuning = tuning_of(world, self);
    if (self->pose_ticks > tuning->time ||
        !rect_contains(rect_grown(world->sky.field, TILE_PX), self->body.at)) {
        entity_remove(world, self);
        return;
    }
    home_in(world, self, is_skyward);
    body_move(&self->body);
    if (hits_ufo(world, self, HIT_LASER) || is_skyward ||
        laser_meets_fixture(world, self, last_square)) {
        return;
    }
    if (combat_monster_in_the_way(world, self->body.at, tuning->size / 2, 0) != NULL ||
        fixture_is_keg(&world->map, square_of(self->body.at))) {
        laser_burst(world, self, tuning->range);
    }
}

static void step_shot(World *world, Entity *self) {
    body_move(&self->body);
    if (!hits_ufo(world, self, HIT_MISSILE) && !rect_contains(world->sky.field, self->body.at)) {
        entity_remove(world, self);
    }
}

const PropClass bolt_class = {.entity = {.name = "bolt",
                                         .keys = "speed size range time",
                                         .is_from_sky = true,
                                         .step = step_bolt,
                                         .describe = entity_show_airborne}};

const PropClass shot_class = {
    .entity = {
        .name = "shot", .keys = "speed", .step = step_shot, .describe = entity_show_airborne}};
