#include "sim/map/fixtures.h"

#include "sim/grid.h"
#include "sim/items/explosive.h"
#include "sim/items/loot.h"
#include "sim/sky/defender.h"
#include "sim/world.h"

static void set_wear(Map *map, Point square, int32_t wear) {
    Cell cell = map_cell(map, square);
    cell.wear = (uint8_t)wear;
    map_set_cell(map, square, cell);
}

/* Opens a door or gate, with all of its kind that touch it. Each square's wear holds the way that
 * the search came in until it goes back, so it needs no list, however many there are. */
static void open_joined(World *world, Point first) {
    Map *map = &world->map;
    const TileId shut = map_tile(map, first);
    const TileId opened = tile_tuning(world, shut)->becomes;
    Point at = first;
    map_place(map, first, opened);
    for (;;) {
        int32_t way = EAST;
        while (way < DIRECTION_COUNT && map_tile(map, point_add(at, direction_step(way))) != shut) {
            way += 2;
        }
        if (way < DIRECTION_COUNT) {
            at = point_add(at, direction_step(way));
            map_place(map, at, opened);
            set_wear(map, at, way);
        } else if (point_equals(at, first)) {
            return;
        } else {
            way = map_cell(map, at).wear;
            set_wear(map, at, 0);
            at = point_sub(at, direction_step(way));
        }
    }
}

void fixture_unlock(World *world, const Entity *who, Point square) {
    world_emit_tile(world, EVENT_UNLOCKED, who, map_tile(&world->map, square), square);
    open_joined(world, square);
}

void fixture_unseal(World *world, const Entity *strike, Point square) {
    world_emit_tile(world, EVENT_UNSEALED, strike, map_tile(&world->map, square), square);
    open_joined(world, square);
}

void fixture_press_plate(World *world, const Entity *who, Point square) {
    Map *map = &world->map;
    Cell cell = map_cell(map, square);
    if (!tile_is(map, cell.ground, TRAIT_PLATE)) {
        return;
    }
    world_emit_tile(world, EVENT_PLATE_PRESSED, who, cell.ground, square);
    cell.ground = (uint8_t)tile_tuning(world, cell.ground)->becomes;
    map_set_cell(map, square, cell);
    Point gate;
    if (map_gate_of_plate(map, square, &gate) &&
        tile_is(map, map_cell(map, gate).top, TRAIT_GATE)) {
        world_emit_tile(world, EVENT_GATE_OPENED, who, map_tile(map, gate), gate);
        open_joined(world, gate);
    }
}

static bool is_vacant(World *world, Point square) {
    const Rect near = {square.x * TILE_PX, square.y * TILE_PX, TILE_PX, TILE_PX};
    for (int32_t i = 0; i < world->entity_count; i++) {
        const Entity *entity = &world->entities[i];
        const bool stays = entity_is(entity, FAMILY_HERO) || defender_is(entity);
        if (stays && rect_contains(rect_grown(near, HERO_HALF_WIDTH), entity->body.at)) {
            return false;
        }
    }
    return map_is_bare(&world->map, square) && grid_first(world, square) == NULL;
}

bool fixture_push(World *world, const Entity *who, Point square, Direction direction) {
    const Cell pushed = map_cell(&world->map, square);
    const Point to = point_add(square, direction_step((int32_t)direction));
    const bool fills =
        square_is(&world->map, square, TRAIT_FILLS) && square_is(&world->map, to, TRAIT_HOLE);
    if (!tile_is(&world->map, pushed.top, TRAIT_PUSHABLE) || !(fills || is_vacant(world, to))) {
        return false;
    }
    map_place(&world->map, square, TILE_NONE);
    map_place(&world->map, to, fills ? tile_tuning(world, pushed.top)->becomes : pushed.top);
    world_emit_tile(world, EVENT_PUSHED, who, pushed.top, to)->amount = (int32_t)direction;
    fixture_press_plate(world, who, to);
    return true;
}

/* A fuse that a blast lights is short. */
static void light(World *world, const Entity *who, Point square, bool by_blast) {
    const Kind kind = tile_tuning(world, map_tile(&world->map, square))->use.makes;
    const KindTuning *tuning = &world->tuning.kinds[kind];
    map_place(&world->map, square, TILE_NONE);
    Entity *lit = explosive_light(world, kind, centre_of(square),
                                  by_blast ? tuning->windup : tuning->time, who);
    if (lit != NULL) {
        world_emit(world, EVENT_WARNED, lit, NULL);
    }
}

static void demolish(World *world, const Entity *who, Point square) {
    const Cell cell = map_cell(&world->map, square);
    const bool leaves_rubble =
        tile_is(&world->map, cell.top, TRAIT_OPAQUE) && cell.ground == TILE_FLOOR;
    map_place(&world->map, square, leaves_rubble ? TILE_RUBBLE : TILE_NONE);
    world_emit_tile(world, EVENT_BROKE, who, cell.top, square);
}

bool fixture_chip(World *world, const Entity *who, Point square) {
    Cell cell = map_cell(&world->map, square);
    const int32_t hits = tile_tuning(world, cell.top)->hits;
    if (fixture_is_keg(&world->map, square)) {
        light(world, who, square, false);
        return true;
    }
    if (hits == 0) {
        return false;
    }
    if (cell.wear + 1 >= hits) {
        demolish(world, who, square);
        return true;
    }
    cell.wear++;
    map_set_cell(&world->map, square, cell);
    world_emit_tile(world, EVENT_CHIPPED, who, cell.top, square);
    return true;
}

/* Over open ground, and other crates, which can go in first. */
static bool runs_to_hole(const Map *map, Point square, int32_t direction) {
    do {
        square = point_add(square, direction_step(direction));
    } while (map_is_accessible(map, square) || square_is(map, square, TRAIT_FILLS));
    return square_is(map, square, TRAIT_HOLE);
}

/* Whether this is a crate with a clear run to water or a pit, or a square of such a run. The level
 * may depend on that bridge, so blasts and craters spare it. */
static bool may_be_needed_for_bridge(const Map *map, Point square) {
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point behind = point_times(direction_step(direction), -1);
        Point crate = square;
        while (map_is_accessible(map, crate)) {
            crate = point_add(crate, behind);
        }
        if (square_is(map, crate, TRAIT_FILLS) && runs_to_hole(map, square, direction)) {
            return true;
        }
    }
    return false;
}

void fixture_shatter(World *world, const Entity *who, Point square) {
    const Map *map = &world->map;
    if (square_is(map, square, TRAIT_FILLS) && may_be_needed_for_bridge(map, square)) {
        return;
    }
    if (fixture_is_keg(map, square) ||
        (square_is(map, square, TRAIT_EXPLOSIVE) && loot_was_put_down(world, square))) {
        light(world, who, square, true);
    } else if (square_is(map, square, TRAIT_STICKY | TRAIT_FRAGILE)) {
        demolish(world, who, square);
    }
}

/* Any path through a square can go round it, if all eight of its neighbours are open. */
static bool can_be_walked_round(const Map *map, Point square) {
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (!map_is_accessible(map, point_add(square, direction_step(direction)))) {
            return false;
        }
    }
    return true;
}

void fixture_crater(World *world, const Entity *who, Point square) {
    const Rect inside = {1, 1, world->map.width - 2, world->map.height - 2};
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point next = point_add(square, direction_step(direction));
        if (square_is(&world->map, next, TRAIT_MASONRY) && rect_contains(inside, next)) {
            demolish(world, who, next);
        }
    }
    const Map *map = &world->map;
    if (square_is(map, square, TRAIT_SOFT) && is_vacant(world, square) &&
        can_be_walked_round(map, square) && !may_be_needed_for_bridge(map, square)) {
        map_place(&world->map, square, tile_tuning(world, map_tile(map, square))->becomes);
    }
}

Point fixture_conveyor_step(const World *world, Point square) {
    const int32_t way = tile_tuning(world, map_cell(&world->map, square).ground)->carries;
    return way != 0 ? direction_step(EAST + 2 * (way - 1)) : (Point){0, 0};
}

Point fixture_mirror_step(const World *world, Point square, Point velocity) {
    const Point step = int_abs(velocity.x) > int_abs(velocity.y) ? (Point){int_sign(velocity.x), 0}
                                                                 : (Point){0, int_sign(velocity.y)};
    if (square_is(&world->map, square, TRAIT_MIRROR_RISING)) {
        return (Point){-step.y, -step.x};
    }
    return square_is(&world->map, square, TRAIT_MIRROR_FALLING) ? (Point){step.y, step.x}
                                                                : (Point){0, 0};
}
