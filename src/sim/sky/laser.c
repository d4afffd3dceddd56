/* A laser that nobody called hits the first thing in its path, or bursts in its ring. */
#include "sim/sky/laser.h"

#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/map/fixtures.h"
#include "sim/rules.h"

typedef struct Laser {
    int32_t ring_radius; /* 0 if it has no ring; else it bursts at `aim` when `busy` runs out */
    int32_t warned_ticks;
} Laser;
CLASS_STATE(Laser);

enum {
    SPLASH_RADIUS = 28, /* of a burst on the way to the ring */
    REAIM_TICKS = 12,
    MIRROR_REACH = 30,
};

Entity *laser_fire(World *world, const Entity *shooter, Point direction) {
    Entity *laser = entity_spawn_from(world, KIND_LASER, shooter);
    if (laser != NULL) {
        laser->damage = shooter->damage;
        laser->body.velocity =
            point_with_length(point_is_zero(direction) ? (Point){0, 1} : direction, laser->speed);
        world_emit(world, EVENT_FIRED, shooter, laser);
    }
    return laser;
}

int32_t laser_flight_ticks(const World *world, Point from, Point to) {
    const int32_t speed = world->tuning.kinds[KIND_LASER].speed;
    return int_max(1, int_scale(point_distance(from, to), SUBPIXELS, speed));
}

Entity *laser_fire_at_ring(World *world, const Entity *shooter, Point ring, int32_t radius) {
    Entity *laser = laser_fire(world, shooter, point_sub(ring, shooter->body.at));
    if (laser != NULL) {
        laser->aim = ring;
        laser->busy = laser_flight_ticks(world, laser->body.at, ring);
        state_of(laser)->ring_radius = radius;
        state_of(laser)->warned_ticks = tuning_of(world, shooter)->windup;
    }
    return laser;
}

static int32_t ring_radius(const Entity *self) {
    return int_clamp(peek_state(self)->ring_radius, 0, 8 * TILE_PX);
}

void laser_burst(World *world, Entity *self, int32_t radius) {
    Hit hit = entity_make_hit(world, self, HIT_LASER);
    hit.damage = world->tuning.kinds[KIND_LASER].monster_damage;
    world_emit(world, EVENT_BURST, self, NULL)->amount = radius;
    entity_remove(world, self);
    combat_blast(world, self, radius, &hit);
    combat_show_attack(world, KIND_LASER, self->body.at);
}

bool laser_meets_fixture(World *world, Entity *self, Point last_square) {
    const Point square = square_of(self->body.at);
    if (point_equals(square, last_square)) {
        return false;
    }
    if (square_is(&world->map, square, TRAIT_STOPS_LASERS)) {
        fixture_chip(world, self, square);
        laser_burst(world, self, TILE_PX / 2);
        return true;
    }
    const Point turned = fixture_mirror_step(world, square, self->body.velocity);
    if (point_is_zero(turned)) {
        return false;
    }
    world_emit_tile(world, EVENT_REFLECTED, self, map_tile(&world->map, square), square);
    entity_remove(world, self);
    bolt_send_along(world, self, centre_of(square), turned, 0);
    return true;
}

static bool is_reflected(World *world, Entity *self, const Entity *hero, int32_t reach) {
    if (!entity_is_alive(world, hero) || !point_is_within(hero->body.at, self->body.at, reach)) {
        return false;
    }
    world_emit(world, EVENT_REFLECTED, self, hero);
    entity_remove(world, self);
    bolt_send_up(world, hero, self->body.at, self->owner);
    return true;
}

static inline bool meets_pocket_mirror(World *world, Entity *self, int32_t reach) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (world->players[i].mirror > 0 && is_reflected(world, self, &world->entities[i], reach)) {
            return true;
        }
    }
    return false;
}

static void burst_on_players(World *world, Entity *self, int32_t reach, int32_t radius) {
    const Hit hit = entity_make_hit(world, self, HIT_LASER);
    combat_hit_players(world, self->body.at, reach, &hit);
    laser_burst(world, self, radius);
}

/* Whole subpixels bend a long flight, so it is set straight now and then. */
static void keep_to_ring(Entity *self) {
    if (self->busy % REAIM_TICKS == 0) {
        body_head_for(&self->body, self->aim, self->speed);
    }
}

static void burst_in_ring(World *world, Entity *self) {
    /* A hero is hit only if their centre is inside the ring. */
    const int32_t reach = ring_radius(self) - HERO_HALF_WIDTH;
    self->body.at = self->aim;
    if (!meets_pocket_mirror(world, self, ring_radius(self))) {
        burst_on_players(world, self, reach, ring_radius(self));
    }
}

static void step(World *world, Entity *self) {
    const Point last_square = square_of(self->body.at);
    const bool has_ring = ring_radius(self) > 0;
    body_move(&self->body);
    if (has_ring && (self->busy == 0 || count_down(&self->busy))) {
        burst_in_ring(world, self);
        return;
    }
    if (has_ring) {
        keep_to_ring(self);
    } else if (!rect_contains(world->sky.field, self->body.at)) {
        entity_remove(world, self);
        return;
    }
    if (laser_meets_fixture(world, self, last_square) ||
        meets_pocket_mirror(world, self, MIRROR_REACH)) {
        return;
    }
    const int32_t radius = tuning_of(world, self)->size / 2;
    /* Once inside its ring it flies on past monsters, since the burst will take them all. */
    const bool is_in_ring =
        has_ring && point_is_within(self->body.at, self->aim, ring_radius(self));
    const bool meets_player = combat_touches_player(world, self->body.at, radius);
    if (meets_player) {
        burst_on_players(world, self, radius, is_in_ring ? ring_radius(self) : SPLASH_RADIUS);
    } else if (!is_in_ring &&
               combat_monster_in_the_way(world, self->body.at, radius, self->owner)) {
        laser_burst(world, self, SPLASH_RADIUS);
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    actor->looks |= LOOK_AIRBORNE;
    if (ring_radius(self) > 0) {
        const int32_t elapsed = peek_state(self)->warned_ticks + self->pose_ticks;
        actor->mark = mark_at(MARK_RING, self->aim, ring_radius(self),
                              int_clamp(int_scale(elapsed, 100, elapsed + self->busy), 0, 100));
    } else if (rules_of(world)->has_map) {
        const Point ahead = point_with_length(self->body.velocity, 4 * TILE_PX);
        actor->mark = mark_at(MARK_PATH, point_add(self->body.at, ahead), 0, 0);
    }
}

static void launch(World *world, Entity *shooter, Kind kind) {
    (void)kind;
    laser_fire_at_ring(world, shooter, shooter->aim, TILE_PX);
}

const PropClass laser_class = {
    .entity = {.name = "laser",
               .keys = "monster_damage speed size",
               .is_from_sky = true,
               .lesson = ATTACK_SHOT,
               .step = step,
               .describe = describe},
    .launch = launch,
};
