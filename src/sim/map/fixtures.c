#include "sim/map/fixtures.h"

#include "sim/grid.h"
#include "sim/items/loot.h"
#include "sim/world.h"

static void set_wear(Map *map, Point square, int32_t wear) {
    Cell cell = map_cell(map, square);
    cell.wear = (uint8_t)wear;
    map_set_cell(map, square, cell);
}

/* Opens a door or gate, with all of its kind that touch it. Each square's wear holds the way that
 * the search came in until it goes back, so it needs no list, however many there are. */
static void open_joined(World *world, Point first, TileId shut, TileId opened) {
    Map *map = &world->map;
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
    open_joined(world, square, TILE_DOOR, TILE_NONE);
    world_emit_tile(world, EVENT_UNLOCKED, who, TILE_DOOR, square);
}

void fixture_press_plate(World *world, const Entity *who, Point square) {
    Cell cell = map_cell(&world->map, square);
    if (cell.ground != TILE_PLATE) {
        return;
    }
    cell.ground = TILE_PRESSED_PLATE;
    map_set_cell(&world->map, square, cell);
    world_emit_tile(world, EVENT_PLATE_PRESSED, who, TILE_PLATE, square);
    Point gate;
    if (map_gate_of_plate(&world->map, square, &gate) && map_tile(&world->map, gate) == TILE_GATE) {
        open_joined(world, gate, TILE_GATE, TILE_OPEN_GATE);
        world_emit_tile(world, EVENT_GATE_OPENED, who, TILE_GATE, gate);
    }
}

static bool is_vacant(World *world, Point square) {
    const Rect near = {square.x * TILE_PX, square.y * TILE_PX, TILE_PX, TILE_PX};
    for (int32_t i = 0; i < world->entity_count; i++) {
        const Entity *entity = &world->entities[i];
        const bool stays = entity_is(entity, FAMILY_HERO) || entity->kind == KIND_DEFENDER;
        if (stays && rect_contains(rect_grown(near, HERO_HALF_WIDTH), entity->body.at)) {
            return false;
        }
    }
    return map_is_bare(&world->map, square) && grid_first(world, square) == NULL;
}

bool fixture_push(World *world, const Entity *who, Point square, Direction direction) {
    const Cell pushed = map_cell(&world->map, square);
    const Point to = point_add(square, direction_step((int32_t)direction));
    const bool fills = pushed.top == TILE_CRATE && tile_has(map_tile(&world->map, to), TRAIT_HOLE);
    if (!tile_has(pushed.top, TRAIT_PUSHABLE) || !(fills || is_vacant(world, to))) {
        return false;
    }
    map_place(&world->map, square, TILE_NONE);
    map_place(&world->map, to, fills ? TILE_BRIDGE : pushed.top);
    world_emit_tile(world, EVENT_PUSHED, who, pushed.top, to)->amount = (int32_t)direction;
    fixture_press_plate(world, who, to);
    return true;
}

static void light(World *world, const Entity *who, Point square, Kind explosive, int32_t fuse) {
    map_place(&world->map, square, TILE_NONE);
    Entity *lit = entity_spawn(world, explosive, centre_of(square));
    if (lit != NULL) {
        lit->player = who->player;
        lit->busy = fuse;
        /* What a laser sets off is the sky's doing too. */
        lit->carried_kind = who->kind == KIND_LIT_KEG ? who->carried_kind : who->kind;
        world_emit(world, EVENT_WARNED, lit, NULL);
    }
}

static void demolish(World *world, const Entity *who, Point square) {
    const Cell cell = map_cell(&world->map, square);
    const bool leaves_rubble = tile_has(cell.top, TRAIT_OPAQUE) && cell.ground == TILE_FLOOR;
    map_place(&world->map, square, leaves_rubble ? TILE_RUBBLE : TILE_NONE);
    world_emit_tile(world, EVENT_BROKE, who, cell.top, square);
}

bool fixture_chip(World *world, const Entity *who, Point square) {
    Cell cell = map_cell(&world->map, square);
    if (cell.top == TILE_KEG) {
        light(world, who, square, KIND_LIT_KEG, world->tuning.kinds[KIND_LIT_KEG].time);
        return true;
    }
    if (cell.top != TILE_PILLAR && cell.top != TILE_WEB && !tile_has(cell.top, TRAIT_FRAGILE)) {
        return false;
    }
    if (cell.top == TILE_WEB || cell.wear + 1 >= PILLAR_HITS) {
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
    } while (map_is_accessible(map, square) || map_tile(map, square) == TILE_CRATE);
    return tile_has(map_tile(map, square), TRAIT_HOLE);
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
        if (map_tile(map, crate) == TILE_CRATE && runs_to_hole(map, square, direction)) {
            return true;
        }
    }
    return false;
}

void fixture_shatter(World *world, const Entity *who, Point square) {
    const TileId tile = map_tile(&world->map, square);
    const int32_t short_fuse = world->tuning.kinds[KIND_LIT_KEG].windup;
    if (tile == TILE_CRATE && may_be_needed_for_bridge(&world->map, square)) {
        return;
    }
    if (tile == TILE_KEG) {
        light(world, who, square, KIND_LIT_KEG, short_fuse);
    } else if (tile == TILE_BOMB && loot_was_put_down(world, square)) {
        light(world, who, square, KIND_LIT_BOMB, short_fuse);
    } else if (tile == TILE_WEB || tile_has(tile, TRAIT_FRAGILE)) {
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
        const TileId tile = map_tile(&world->map, next);
        if ((tile == TILE_WALL || tile == TILE_PILLAR) && rect_contains(inside, next)) {
            demolish(world, who, next);
        }
    }
    const TileId ground = map_tile(&world->map, square);
    const bool is_soft = ground == TILE_FLOOR || ground == TILE_GRASS || ground == TILE_PATH ||
                         ground == TILE_RUBBLE || ground == TILE_ICE;
    if (is_soft && is_vacant(world, square) && can_be_walked_round(&world->map, square) &&
        !may_be_needed_for_bridge(&world->map, square)) {
        map_place(&world->map, square, ground == TILE_ICE ? TILE_WATER : TILE_PIT);
    }
}

Point fixture_conveyor_step(const World *world, Point square) {
    const int32_t turns = map_cell(&world->map, square).ground - TILE_CONVEYOR_EAST;
    return turns >= 0 && turns < 4 ? direction_step(EAST + 2 * turns) : (Point){0, 0};
}

Point fixture_mirror_step(const World *world, Point square, Point velocity) {
    const Point step = int_abs(velocity.x) > int_abs(velocity.y) ? (Point){int_sign(velocity.x), 0}
                                                                 : (Point){0, int_sign(velocity.y)};
    switch (map_tile(&world->map, square)) {
    case TILE_MIRROR_RISING:
        return (Point){-step.y, -step.x};
    case TILE_MIRROR_FALLING:
        return (Point){step.y, step.x};
    default:
        return (Point){0, 0};
    }
}
