/* A hero's free movement over the map. */
#include <string.h>

#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/items/items.h"
#include "sim/items/loot.h"
#include "sim/map/fixtures.h"
#include "sim/monsters/monster.h"
#include "sim/view.h"

enum {
    CORNER_SLIDE = 18, /* how far aside a hero is eased to get round a corner */
    PUSH_TICKS = 10,
    ICE_GRIP = 3, /* subpixels a tick that velocity can change by */
    BOOTS_PERCENT = 140,
    BUSY_PERCENT = 55,
    SLOWED_PERCENT = 60,
    DIAGONAL_PERCENT = 74,
};

bool hero_fits(const World *world, Point at) {
    const Point half = {HERO_HALF_WIDTH, HERO_HALF_WIDTH};
    const Point low = square_of(point_sub(at, half));
    const Point high = square_of(point_add(at, half));
    const Map *map = &world->map;
    return map_is_accessible(map, low) && map_is_accessible(map, high) &&
           map_is_accessible(map, (Point){low.x, high.y}) &&
           map_is_accessible(map, (Point){high.x, low.y});
}

static bool presses_on_monster(const Nearby *crowd, Point from, Point to) {
    if (crowd == NULL) {
        return false;
    }
    Nearby nearby = *crowd;
    for (const Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        const Point at = monster->body.at;
        if (monster_is_solid(monster) && (monster->flags & FLAG_BURIED) == 0 &&
            point_is_within(to, at, monster_elbow_room(monster)) &&
            point_distance_squared(to, at) < point_distance_squared(from, at)) {
            return true;
        }
    }
    return false;
}

static bool leaves_view(const World *world, Point from, Point to) {
    const Rect bounds = view_bounds(world);
    return point_distance_squared(to, rect_clamp(bounds, to)) >
           point_distance_squared(from, rect_clamp(bounds, from));
}

static bool can_move(const World *world, const Nearby *crowd, Point from, Point unit) {
    const Point to = point_add(from, unit);
    return hero_fits(world, to) && !leaves_view(world, from, to) &&
           !presses_on_monster(crowd, from, to);
}

/* The sideways pixel that leads to the nearest way on, or zero. */
static Point way_round(const World *world, const Nearby *crowd, Point at, Point unit) {
    const Point sides[] = {{unit.y, unit.x}, {-unit.y, -unit.x}};
    for (int32_t offset = 1; offset <= CORNER_SLIDE; offset++) {
        for (int32_t i = 0; i < COUNT_OF(sides); i++) {
            const Point beside = point_add(at, point_times(sides[i], offset));
            if (hero_fits(world, beside) && can_move(world, crowd, beside, unit) &&
                can_move(world, crowd, at, sides[i])) {
                return sides[i];
            }
        }
    }
    return (Point){0, 0};
}

/* Pixel by pixel along one axis. Returns whether anything was in the way. */
static bool slide(World *world, Entity *self, const Nearby *crowd, Point stride, bool may_ease) {
    const Point unit = {int_sign(stride.x), int_sign(stride.y)};
    bool was_blocked = false;
    for (int32_t left = int_abs(stride.x + stride.y); left > 0; left--) {
        Point move = unit;
        if (!can_move(world, crowd, self->body.at, unit)) {
            was_blocked = true;
            move = may_ease ? way_round(world, crowd, self->body.at, unit) : (Point){0, 0};
        }
        self->body.at = point_add(self->body.at, move);
    }
    return was_blocked;
}

static bool is_sure_footed(const World *world, const Entity *self) {
    return player_peek(world, self)->boots > 0 || perk_stat(world, STAT_SLIPPING, 1) == 0;
}

static Point wanted_velocity(const World *world, const Entity *self, Point step) {
    int32_t speed = perk_stat(world, STAT_SPEED, self->speed);
    if (player_peek(world, self)->boots > 0) {
        speed = int_scale(speed, BOOTS_PERCENT, 100);
    }
    if (square_is(&world->map, self->square, TRAIT_STICKY) && !is_sure_footed(world, self)) {
        speed = int_scale(speed, world->tuning.game.web_speed_percent, 100);
    }
    if (self->busy > 0 && self->pose != POSE_HURT) {
        speed = self->pose == POSE_CALL ? 0 : int_scale(speed, BUSY_PERCENT, 100);
    }
    if (player_peek(world, self)->slowed > 0) {
        speed = int_scale(speed, SLOWED_PERCENT, 100);
    }
    if (step.x != 0 && step.y != 0) {
        speed = int_scale(speed, DIAGONAL_PERCENT, 100);
    }
    return point_times(step, speed);
}

Point hero_steer(const World *world, Entity *self, Point step) {
    Point *velocity = &self->body.velocity;
    const Point wanted = wanted_velocity(world, self, step);
    if (is_sure_footed(world, self)) {
        *velocity = wanted;
        return wanted;
    }
    const bool is_on_ice = ground_is(&world->map, self->square, TRAIT_SLIPPERY);
    const int32_t grip = is_on_ice ? ICE_GRIP : INT16_MAX;
    velocity->x += int_clamp(wanted.x - velocity->x, -grip, grip);
    velocity->y += int_clamp(wanted.y - velocity->y, -grip, grip);
    const Point belt = fixture_conveyor_step(world, self->square);
    return point_add(*velocity, point_times(belt, world->tuning.game.conveyor_speed));
}

static void lean_on(World *world, Entity *self, Point unit, bool is_straight) {
    Player *player = player_of(world, self);
    const Point ahead = point_add(self->square, unit);
    if (square_is(&world->map, ahead, TRAIT_LOCKED)) {
        items_try_door(world, self, ahead);
    } else if (square_is(&world->map, ahead, TRAIT_SEALED)) {
        hero_tell(world, self, PROMPT_SEALED);
    } else if (is_straight && ++player->effort >= PUSH_TICKS) {
        player->effort = 0;
        fixture_push(world, self, ahead, direction_of(unit));
    }
}

void hero_walk(World *world, Entity *self, Point step) {
    const Point stride = body_stride(&self->body, hero_steer(world, self, step));
    const bool is_straight = step.x == 0 || step.y == 0;
    /* A hero who has just been hurt slips between monsters, so that a mob is never a trap. */
    const Nearby nearby = grid_nearby(world, self->body.at, ELBOW_ROOM);
    Nearby probe = nearby;
    const Nearby *crowd =
        player_of(world, self)->safe == 0 && nearby_next(&probe) != NULL ? &nearby : NULL;

    const Point units[] = {{step.x, 0}, {0, step.y}};
    const Point strides[] = {{stride.x, 0}, {0, stride.y}};
    int32_t *const speeds[] = {&self->body.velocity.x, &self->body.velocity.y};
    bool is_leaning = false;
    for (int32_t axis = 0; axis < 2; axis++) {
        const bool is_wanted = !point_is_zero(units[axis]);
        const TileId ahead = map_tile(&world->map, point_add(self->square, units[axis]));
        const bool yields =
            tile_is(&world->map, ahead, TRAIT_LOCKED | TRAIT_PUSHABLE | TRAIT_SEALED);
        if (!slide(world, self, crowd, strides[axis], is_wanted && is_straight && !yields)) {
            continue;
        }
        if (!is_wanted) {
            *speeds[axis] = 0;
        } else if (yields) {
            lean_on(world, self, units[axis], is_straight);
            is_leaning = true;
        }
    }
    Player *player = player_of(world, self);
    player->effort = is_leaning ? player->effort : 0;
    player->lessons |= point_is_zero(step) ? 0 : LESSON_MOVE;
    hero_arrive(world, self);
    loot_collect_near(world, self);
}

void hero_shift(World *world, Entity *self, Point stride) {
    const bool is_straight = stride.x == 0 || stride.y == 0;
    slide(world, self, NULL, (Point){stride.x, 0}, is_straight);
    slide(world, self, NULL, (Point){0, stride.y}, is_straight);
    hero_arrive(world, self);
    loot_collect_near(world, self);
}

static void leave_scent(Player *player, Point square) {
    memmove(player->trail + 1, player->trail, (TRAIL_SQUARES - 1) * sizeof(Point));
    player->trail[0] = square;
    player->trail_length = int_min(player->trail_length + 1, TRAIL_SQUARES);
}

void hero_arrive(World *world, Entity *self) {
    const Point square = square_of(self->body.at);
    self->home = square;
    if (point_equals(square, self->square)) {
        return;
    }
    self->square = square;
    world->run.steps += world_is_running(world);
    leave_scent(player_of(world, self), square);
    if (square_is(&world->map, square, TRAIT_STICKY)) {
        world_emit_tile(world, EVENT_SNARED, self, map_tile(&world->map, square), square);
    }
    fixture_press_plate(world, self, square);
    loot_pick_up(world, self, square);
}

void hero_land_near(World *world, Entity *self, Point wanted) {
    Search *search = &world->cache.search;
    Point best = self->home;
    int64_t least = INT64_MAX;
    search_begin(search, self->home);
    for (Point square; search_next(search, &world->map, &square);) {
        const int64_t distance = point_distance_squared(centre_of(square), wanted);
        if (distance < least && map_is_accessible(&world->map, square)) {
            least = distance;
            best = square;
        }
    }
    entity_set_position(world, self, centre_of(best));
    self->home = best;
}
