/* The map: a 2D array of tiles. Each square has its ground, and at most one tile on top. */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"
#include "sim/map/tile.h"

enum {
    MAP_MAX_SIDE = 1024
};

/* The cells follow in the same block, so a Map can be part of a World that has no pointers. */
typedef struct Map {
    int32_t width, height;
    int32_t revision;          /* counts changes */
    int32_t cells_offset;      /* bytes from this struct */
    int32_t traits[MAX_NAMED]; /* of each tile */
} Map;

/* All but the cells. */
void map_init(Map *map, int32_t width, int32_t height, const Tuning *tuning);

/* A map of bare floor, by itself; release it with free(). Null if memory runs out. */
Map *map_create(int32_t width, int32_t height, const Tuning *tuning);

/* Every move and every access asks this. */
static inline bool map_contains(const Map *map, Point square) {
    return (uint32_t)square.x < (uint32_t)map->width && (uint32_t)square.y < (uint32_t)map->height;
}

/* For arrays with an element for each square. The square is on the map. */
static inline int32_t map_index(const Map *map, Point square) {
    return square.y * map->width + square.x;
}

static inline const Cell *map_cells(const Map *map) {
    return (const Cell *)((const char *)map + map->cells_offset);
}

/* Beyond the edge, all is wall. */
static inline Cell map_cell(const Map *map, Point square) {
    return map_contains(map, square) ? map_cells(map)[map_index(map, square)]
                                     : (Cell){.ground = TILE_FLOOR, .top = TILE_WALL};
}

/* The uppermost tile of a square. */
static inline TileId map_tile(const Map *map, Point square) {
    const Cell cell = map_cell(map, square);
    return (TileId)(cell.top != TILE_NONE ? cell.top : cell.ground);
}

/* Whether a tile has any of these traits. */
static inline bool tile_is(const Map *map, TileId tile, int32_t traits) {
    return (map->traits[tile] & traits) != 0;
}

/* The same of a square's uppermost tile, and of its ground. */
static inline bool square_is(const Map *map, Point square, int32_t traits) {
    return tile_is(map, map_tile(map, square), traits);
}

static inline bool ground_is(const Map *map, Point square, int32_t traits) {
    return tile_is(map, map_cell(map, square).ground, traits);
}

/* Ground replaces the whole square, any other tile its top; TILE_NONE clears the top.
 * Both return false, and do nothing, off the map. */
bool map_place(Map *map, Point square, TileId tile);
bool map_set_cell(Map *map, Point square, Cell cell);

static inline bool map_is_accessible(const Map *map, Point square) {
    return !square_is(map, square, TRAIT_COLLIDES);
}

/* Accessible, with nothing on top. */
static inline bool map_is_bare(const Map *map, Point square) {
    return map_is_accessible(map, square) && map_cell(map, square).top == TILE_NONE;
}

/* Whether a walker can make a step of one square. It cannot cut a corner. */
static inline bool map_can_step(const Map *map, Point from, Point step) {
    const bool is_straight = step.x == 0 || step.y == 0;
    return map_is_accessible(map, point_add(from, step)) &&
           (is_straight || (map_is_accessible(map, (Point){from.x + step.x, from.y}) &&
                            map_is_accessible(map, (Point){from.x, from.y + step.y})));
}

/* The nearest square that is accessible, as the crow flies; the same one if none is near. */
Point map_nearest_open(const Map *map, Point square);

/* Rounds down, also left of the map and above it. TILE_PX is a power of two. */
static inline Point square_of(Point pixel) {
    return (Point){(pixel.x & -TILE_PX) / TILE_PX, (pixel.y & -TILE_PX) / TILE_PX};
}

static inline Point centre_of(Point square) {
    return (Point){square.x * TILE_PX + TILE_PX / 2, square.y * TILE_PX + TILE_PX / 2};
}

/* The gate that a plate works: the nearest, open or shut, so the order of pressing never matters.
 * Gates that touch it in its row or column open with it. False if the map has none. */
bool map_gate_of_plate(const Map *map, Point plate, Point *gate);

/* Appends the map as text, a line a row: tiles by symbol, and `A` on each player's square. */
void map_print(const Map *map, const Tile *tiles, const Point *players, int32_t player_count,
               Buffer *out);
