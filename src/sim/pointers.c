#include "sim/pointers.h"

#include <string.h>

#include "sim/items/loot.h"
#include "sim/world.h"

enum {
    NEAR_SQUARES = 40 /* the whole map is searched only when there is nothing so near */
};

/* The nearest thing in each of the eight directions. */
typedef struct Compass {
    Rect view;
    int32_t seen;
    Point nearest[DIRECTION_COUNT];
    bool has[DIRECTION_COUNT];
} Compass;

static void consider(Compass *compass, Point at) {
    compass->seen++;
    if (rect_contains(compass->view, at)) {
        return;
    }
    const Point centre = rect_centre(compass->view);
    const Direction way = direction_of(point_sub(at, centre));
    if (!compass->has[way] || point_distance_squared(at, centre) <
                                  point_distance_squared(compass->nearest[way], centre)) {
        compass->nearest[way] = at;
        compass->has[way] = true;
    }
}

/* This runs every tick, so it has memchr skim the cells. No ground or wear has a treasure's id. */
static void search_row(Compass *compass, const Map *map, Point first, int32_t width, TileId tile) {
    const uint8_t *row = (const uint8_t *)&map_cells(map)[map_index(map, first)];
    const uint8_t *end = row + (size_t)width * sizeof(Cell);
    for (const uint8_t *at = row; (at = memchr(at, (int)tile, (size_t)(end - at))) != NULL; at++) {
        const int32_t column = (int32_t)((size_t)(at - row) / sizeof(Cell));
        consider(compass, centre_of((Point){first.x + column, first.y}));
    }
}

static void search_treasure(Compass *compass, const World *world, int32_t squares) {
    const Rect whole = {0, 0, world->map.width, world->map.height};
    const Point centre = square_of(rect_centre(world->view));
    const Point first = rect_clamp(whole, point_sub(centre, (Point){squares, squares}));
    const Point last = rect_clamp(whole, point_add(centre, (Point){squares, squares}));
    for (TileId tile = TILE_NONE; tile < TILE_COUNT; tile++) {
        const bool is_wanted = loot_is_goal(world, tile);
        for (int32_t y = first.y; is_wanted && y <= last.y; y++) {
            search_row(compass, &world->map, (Point){first.x, y}, last.x - first.x + 1, tile);
        }
    }
}

static void search_defenders(Compass *compass, const World *world) {
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        if (world->entities[slot].kind == KIND_DEFENDER) {
            consider(compass, world->entities[slot].body.at);
        }
    }
}

void pointers_find(const World *world, Scene *scene) {
    const Map *map = &world->map;
    const bool scrolls = map->width * TILE_PX > VIEW_WIDTH || map->height * TILE_PX > VIEW_HEIGHT;
    Compass compass = {.view = world->view};
    if (scrolls && world->sky.has_power != 0) {
        search_defenders(&compass, world);
    } else if (scrolls && world->level.treasure_left > 0) {
        search_treasure(&compass, world, NEAR_SQUARES);
        if (compass.seen == 0) {
            search_treasure(&compass, world, MAP_MAX_SIDE);
        }
    }
    scene->pointer_count = 0;
    for (int32_t way = 0; way < DIRECTION_COUNT; way++) {
        if (compass.has[way]) {
            scene->pointers[scene->pointer_count++] = compass.nearest[way];
        }
    }
}
