#include "sim/map/map.h"
#include "base/text.h"

#include <stdlib.h>

void map_init(Map *map, int32_t width, int32_t height, const Tuning *tuning) {
    *map = (Map){.width = width, .height = height, .cells_offset = sizeof(Map)};
    for (TileId tile = TILE_NONE; tile < tuning->tile_count; tile++) {
        map->traits[tile] = tile_traits(tuning, tile);
    }
}

Map *map_create(int32_t width, int32_t height, const Tuning *tuning) {
    const size_t area = (size_t)width * (size_t)height;
    Map *map = malloc(sizeof(Map) + area * sizeof(Cell));
    if (map == NULL) {
        return NULL;
    }
    map_init(map, width, height, tuning);
    Cell *cells = (Cell *)(map + 1);
    for (size_t i = 0; i < area; i++) {
        cells[i] = (Cell){.ground = TILE_FLOOR};
    }
    return map;
}

bool map_set_cell(Map *map, Point square, Cell cell) {
    if (!map_contains(map, square)) {
        return false;
    }
    Cell *cells = (Cell *)((char *)map + map->cells_offset);
    cells[map_index(map, square)] = cell;
    map->revision = map->revision == INT32_MAX ? 0 : map->revision + 1;
    return true;
}

bool map_place(Map *map, Point square, TileId tile) {
    if (tile_is(map, tile, TRAIT_GROUND)) {
        return map_set_cell(map, square, (Cell){.ground = (uint8_t)tile});
    }
    const Cell cell = {.ground = map_cell(map, square).ground, .top = (uint8_t)tile};
    return map_set_cell(map, square, cell);
}

bool map_gate_of_plate(const Map *map, Point plate, Point *gate) {
    int64_t nearest = INT64_MAX;
    const int32_t furthest = int_max(map->width, map->height);
    /* Ever larger frames round the plate, until none can hold anything nearer. */
    for (int32_t reach = 1; reach < furthest && (int64_t)reach * reach < nearest; reach++) {
        for (int32_t y = -reach; y <= reach; y++) {
            const int32_t stride = int_abs(y) == reach ? 1 : 2 * reach;
            for (int32_t x = -reach; x <= reach; x += stride) {
                const Point square = {plate.x + x, plate.y + y};
                const Cell cell = map_cell(map, square);
                const bool is_gate =
                    tile_is(map, cell.top, TRAIT_GATE) || tile_is(map, cell.ground, TRAIT_GATE);
                if (is_gate && point_distance_squared(plate, square) < nearest) {
                    nearest = point_distance_squared(plate, square);
                    *gate = square;
                }
            }
        }
    }
    return nearest != INT64_MAX;
}

static uint32_t symbol_at(const Map *map, const Tile *tiles, Point square, const Point *players,
                          int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (point_equals(players[i], square)) {
            return 'A';
        }
    }
    return tile_symbol(&tiles[map_tile(map, square)]);
}

void map_print(const Map *map, const Tile *tiles, const Point *players, int32_t player_count,
               Buffer *out) {
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            char bytes[UTF8_MAX_BYTES + 1];
            const uint32_t symbol = symbol_at(map, tiles, (Point){x, y}, players, player_count);
            buffer_append(out, bytes, utf8_encode(symbol, bytes));
        }
        buffer_append(out, "\n", 1);
    }
}

Point map_nearest_open(const Map *map, Point square) {
    enum {
        REACH = 12,
        SIDE = 2 * REACH + 1,
    };
    Point nearest = square;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const Point other = {square.x + i % SIDE - REACH, square.y + i / SIDE - REACH};
        if (point_distance_squared(other, square) < least && map_is_accessible(map, other)) {
            least = point_distance_squared(other, square);
            nearest = other;
        }
    }
    return nearest;
}
