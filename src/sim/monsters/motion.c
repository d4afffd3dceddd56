/* Monsters decide square by square, and glide between squares. */
#include "sim/grid.h"
#include "sim/items/loot.h"
#include "sim/map/fixtures.h"
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"
#include "sim/monsters/pursuit.h"
#include "sim/rules.h"

enum {
    PATH_SQUARES = 400, /* the most that are searched for a way round */
    FIELD_RANGE = 13,   /* squares; from further off, a hunter just heads the right way */
    WANDER_SQUARES = 3,
    WANDER_PERCENT = 35,
};

static bool is_small(const Entity *monster) {
    return monster_class(monster)->is_small;
}

/* The nook that is left for a small monster, or 0. A large one needs none, and gets 1 or 0. */
static int32_t room_in(World *world, const Entity *self, Point square) {
    int32_t taken = 0;
    for (Entity *other = grid_first(world, square); other != NULL;
         other = grid_next(world, other)) {
        if (other != self && monster_is_solid(other) == monster_is_solid(self)) {
            taken |= is_small(other) ? (is_small(self) ? other->nook : 0) : 3;
        }
    }
    /* The two nooks are bits, so 3 is the whole square. */
    const int32_t wanted = self->nook == 2 ? 2 : 1;
    return (taken & wanted) == 0 ? wanted : 3 & ~taken;
}

/* Scattered a little, by square, so that a crowd does not stand in rows. */
Point monster_spot(const Entity *self, Point square) {
    if (self->nook == 0) {
        return centre_of(square);
    }
    const uint32_t noise = (uint32_t)(square.x * 73 + square.y * 151) * 2654435761U >> 20;
    const Point step =
        direction_step((int32_t)(noise % DIRECTION_COUNT) + (self->nook - 1) * DIRECTION_COUNT / 2);
    return point_add(centre_of(square), point_times(step, step.x != 0 && step.y != 0 ? 7 : 9));
}

Entity *monster_solid_on(World *world, Point square) {
    Entity *monster = grid_first(world, square);
    while (monster != NULL && !monster_is_solid(monster)) {
        monster = grid_next(world, monster);
    }
    return monster;
}

bool monster_can_enter(World *world, const Entity *self, Point square) {
    if (room_in(world, self, square) == 0) {
        return false;
    }
    for (int32_t i = 0; i < world->cache.quarry_count; i++) {
        if (point_equals(world->cache.pursuit_sources[i], square)) {
            return false;
        }
    }
    return true;
}

int32_t monster_step_ticks(const Entity *self, Point step) {
    const int32_t length = step.x != 0 && step.y != 0 ? DIAGONAL_PX : TILE_PX;
    const int32_t speed = self->ailment.type == AILMENT_BURNING ? 3 * self->speed / 2 : self->speed;
    return int_max(1, length * SUBPIXELS / int_max(1, speed));
}

static int32_t speed_to_cover(int32_t pixels, int32_t ticks) {
    return int_sign(pixels) * ((int_abs(pixels) * SUBPIXELS + ticks - 1) / ticks);
}

void monster_move(World *world, Entity *self, Point square, Pose pose, int32_t ticks) {
    self->nook = is_small(self) ? int_max(1, room_in(world, self, square)) : 0;
    const Point way = point_sub(monster_spot(self, square), self->body.at);
    if (pose != POSE_HURT) {
        entity_face(self, centre_of(square));
    }
    grid_move(world, self, square);
    if (rules_are_turn_based(world)) {
        body_place(&self->body, monster_spot(self, square));
        entity_begin(self, pose, ticks);
        world_emit(world, EVENT_MOVED, self, NULL);
    } else {
        self->body.velocity = (Point){speed_to_cover(way.x, ticks), speed_to_cover(way.y, ticks)};
        entity_continue(self, pose, ticks);
    }
    if (monster_is_solid(self) && loot_was_put_down(world, square)) {
        fixture_shatter(world, self, square);
    }
}

bool monster_has_way(const World *world, const Entity *self, Point step) {
    return monster_is_solid(self) ? map_can_step(&world->map, self->square, step)
                                  : map_contains(&world->map, point_add(self->square, step));
}

static bool can_step(World *world, const Entity *self, Point step) {
    return monster_has_way(world, self, step) &&
           monster_can_enter(world, self, point_add(self->square, step));
}

bool monster_try_step(World *world, Entity *self, Point step) {
    if (point_is_zero(step) || self->speed == 0 || !can_step(world, self, step)) {
        return false;
    }
    /* On a turn, a diagonal is one move like any other. */
    const Point timed = rules_are_turn_based(world) ? (Point){1, 0} : step;
    monster_move(world, self, point_add(self->square, step), POSE_MOVE,
                 monster_step_ticks(self, timed));
    return true;
}

/* Straight on, or else a little to either side. */
static bool step_roughly(World *world, Entity *self, Point way) {
    const int32_t direction = (int32_t)direction_of(way);
    return monster_try_step(world, self, direction_step(direction)) ||
           monster_try_step(world, self, direction_step(direction + 1)) ||
           monster_try_step(world, self, direction_step(direction - 1));
}

bool monster_step_toward(World *world, Entity *self, Point square) {
    return !point_equals(square, self->square) &&
           step_roughly(world, self, point_sub(square, self->square));
}

bool monster_back_away(World *world, Entity *self, Point from) {
    static const int32_t turns[] = {0, 1, -1, 2, -2};
    const int32_t away = (int32_t)direction_of(point_sub(self->body.at, from));
    for (int32_t i = 0; i < COUNT_OF(turns); i++) {
        if (monster_try_step(world, self, direction_step(away + turns[i]))) {
            return true;
        }
    }
    return false;
}

/* Downhill in a field of distances, or along the slope when the way down is crowded. */
static bool descend(World *world, Entity *self, const Search *field, Point goal) {
    const int32_t here = search_steps(field, self->square);
    Point best = {0, 0};
    int64_t least = INT64_MAX;
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point step = direction_step(direction);
        const Point to = point_add(self->square, step);
        const int32_t steps = search_steps(field, to);
        if (steps > here || steps == UNREACHED) {
            continue;
        }
        const int64_t rank = ((int64_t)steps << 32) + point_distance_squared(to, goal);
        if (rank < least && can_step(world, self, step)) {
            least = rank;
            best = step;
        }
    }
    return monster_try_step(world, self, best);
}

bool monster_walk_to(World *world, Entity *self, Point goal) {
    if (point_equals(self->square, goal)) {
        return false;
    }
    if (!monster_is_solid(self) || map_has_walk(&world->map, self->square, goal)) {
        const Point next = line_square(self->square, goal, 1);
        const bool is_there = point_equals(next, goal);
        return is_there ? monster_try_step(world, self, point_sub(next, self->square))
                        : step_roughly(world, self, point_sub(next, self->square));
    }
    Search *search = &world->cache.search;
    search_begin(search, goal);
    for (Point at; search->visited < PATH_SQUARES && search_next(search, &world->map, &at);) {
        if (point_equals(at, self->square)) {
            return descend(world, self, search, goal);
        }
    }
    return step_roughly(world, self, point_sub(goal, self->square));
}

void monster_pursue(World *world, Entity *self, const Entity *quarry) {
    if (point_steps(self->square, quarry->square) <= 1 &&
        map_has_sight(&world->map, self->square, quarry->square)) {
        entity_face(self, quarry->body.at);
    } else if (monster_is_solid(self) &&
               point_is_within(self->square, quarry->square, FIELD_RANGE) &&
               pursuit_steps(world, self->square) != UNREACHED) {
        descend(world, self, &world->cache.pursuit, quarry->square);
    } else {
        step_roughly(world, self, point_sub(quarry->square, self->square));
    }
}

void monster_keep_distance(World *world, Entity *self, const Entity *quarry, int32_t least,
                           int32_t most) {
    const int32_t steps = point_steps(self->square, quarry->square);
    if (steps > most || !map_has_sight(&world->map, self->square, quarry->square)) {
        monster_pursue(world, self, quarry);
    } else if (steps >= least || !monster_back_away(world, self, quarry->body.at)) {
        entity_face(self, quarry->body.at);
    }
}

void monster_slow_down(const World *world, Entity *self) {
    if (!rules_are_turn_based(world)) {
        const Point way = point_sub(monster_spot(self, self->square), self->body.at);
        self->busy += self->busy / 2;
        self->body.velocity =
            (Point){speed_to_cover(way.x, self->busy), speed_to_cover(way.y, self->busy)};
    }
}

void monster_patrol(World *world, Entity *self) {
    Point goal = self->home;
    if (self->route_length > 0) {
        const Point *route = world_peek_routes(world) + self->route_start;
        const bool is_taken = point_is_adjacent(self->square, route[self->route_next]) &&
                              !monster_can_enter(world, self, route[self->route_next]);
        if (is_taken || point_equals(self->square, route[self->route_next])) {
            self->route_next = (self->route_next + 1) % self->route_length;
        }
        goal = route[self->route_next];
    }
    if (monster_walk_to(world, self, goal)) {
        monster_slow_down(world, self);
    }
}

void monster_wander(World *world, Entity *self) {
    if (self->route_length > 0 || point_steps(self->square, self->home) > WANDER_SQUARES) {
        monster_patrol(world, self);
    } else if (rng_percent(&world->rng, WANDER_PERCENT)) {
        const Point step = direction_step(rng_below(&world->rng, DIRECTION_COUNT));
        if (monster_try_step(world, self, step)) {
            monster_slow_down(world, self);
        }
    }
}

void monster_stand_still(World *world, Entity *self) {
    (void)world;
    (void)self;
}
