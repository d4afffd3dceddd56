/* Where in a map its maker meant play to be: on what is painted, and among the markers. */
#include <stdlib.h>

#include "level/check/reach.h"
#include "level/check/regions.h"
#include "level/tiled/reader.h"

enum {
    LEAST_RAID_SQUARES = 6,
    LEAST_ISLAND_SQUARES = 20, /* of painted floor, for the rest of a finite map to be no floor */
    MOST_MARKERS = 4096,
    MOST_STEPS_ASIDE = 2, /* from a marker that is in a wall, as a door is */
};

typedef struct Marker {
    Point square;
    MarkerRole role;
    int32_t line;
} Marker;

/* What each region has, by its label. */
typedef struct Census {
    Regions regions;
    int32_t *squares, *markers; /* its bare squares, and the markers on or by it */
} Census;

void start_add_marker(TiledReader *reader, Point square, MarkerRole role, int32_t line) {
    const int32_t room = role == ROLE_START ? 2 * MOST_MARKERS : MOST_MARKERS;
    if (map_contains(reader->draft->level.map, square) &&
        ROW_COUNT(Marker, reader->markers) < room) {
        buffer_append(&reader->markers, &(Marker){square, role, line}, sizeof(Marker));
    }
}

static int32_t region_of(const Census *census, const Map *map, Point square) {
    const Point open = map_is_accessible(map, square) ? square : map_nearest_open(map, square);
    return point_steps(open, square) <= MOST_STEPS_ASIDE ? regions_at(&census->regions, map, open)
                                                         : 0;
}

/* Free it either way. */
static bool take_census(TiledReader *reader, Census *census) {
    const Map *map = reader->draft->level.map;
    *census = (Census){0};
    if (regions_find(&census->regions, map)) {
        census->squares = calloc((size_t)census->regions.count + 1, sizeof(int32_t));
        census->markers = calloc((size_t)census->regions.count + 1, sizeof(int32_t));
    }
    if (census->squares == NULL || census->markers == NULL) {
        problems_error(reader->problems, 0, "out of memory");
        return false;
    }
    for (int32_t i = 0; i < map->width * map->height; i++) {
        census->squares[census->regions.labels[i]] += map_is_bare(map, map_square(map, i));
    }
    for (int32_t i = 0; i < ROW_COUNT(Marker, reader->markers); i++) {
        census->markers[region_of(census, map, ROWS(Marker, reader->markers)[i].square)]++;
    }
    return true;
}

static void free_census(Census *census) {
    regions_free(&census->regions);
    free(census->squares);
    free(census->markers);
}

/* Where the maker put a hero, ours or their own. */
static bool find_start(const TiledReader *reader, Point *square) {
    const Thing *hero = level_first_hero(&reader->draft->level);
    *square = hero != NULL ? hero->square : (Point){0};
    for (int32_t i = 0; hero == NULL && i < ROW_COUNT(Marker, reader->markers); i++) {
        if (ROWS(Marker, reader->markers)[i].role == ROLE_START) {
            *square = ROWS(Marker, reader->markers)[i].square;
            return true;
        }
    }
    return hero != NULL;
}

/* With the unpainted squares walled up for a trial. Some makers paint only walls and flowers, and
 * leave the floor. */
static bool has_painted_floor(const TiledReader *reader, const Census *census) {
    int32_t largest = 0;
    int32_t total = 0;
    for (int32_t region = 1; region <= census->regions.count; region++) {
        largest = int_max(largest, census->squares[region]);
        total += census->squares[region];
    }
    Point start;
    if (find_start(reader, &start)) {
        const int32_t region = regions_at(&census->regions, reader->draft->level.map, start);
        return census->squares[region] >= (reader->has_hero ? 2 : LEAST_RAID_SQUARES);
    }
    return reader->is_infinite ? largest >= LEAST_RAID_SQUARES
                               : largest >= LEAST_ISLAND_SQUARES && 2 * largest >= total;
}

static bool has_backdrop(const TiledReader *reader) {
    for (const MapLayer *layer = reader->layers; layer != NULL; layer = layer->next) {
        if (layer->kind == LAYER_IMAGE && layer->is_visible) {
            return true;
        }
    }
    return false;
}

/* Returns how many there are. */
static int32_t top_unpainted(TiledReader *reader, TileId tile) {
    Map *map = reader->draft->level.map;
    int32_t count = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (!reader->notes[i].is_painted) {
            map_place(map, map_square(map, i), tile);
            count++;
        }
    }
    return count;
}

bool start_shut_unpainted(TiledReader *reader) {
    const bool is_stocked = reader->draft->is_foreign && !reader->has_hero;
    if (!(reader->is_infinite || is_stocked) || has_backdrop(reader) ||
        top_unpainted(reader, TILE_WALL) == 0) {
        return true;
    }
    Census census;
    const bool ok = take_census(reader, &census);
    const bool shuts = ok && has_painted_floor(reader, &census);
    top_unpainted(reader, TILE_NONE);
    const Map *map = reader->draft->level.map;
    const TerrainBrush pit = walls_brush(reader, TILE_PIT, (Clue){.kind = CLUE_UNPAINTED}, 0);
    for (int32_t i = 0; shuts && i < map->width * map->height; i++) {
        if (!reader->notes[i].is_painted) {
            walls_lay(reader, pit, map_square(map, i));
        }
    }
    free_census(&census);
    return ok;
}

static bool has_treasure(const Map *map) {
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (tile_is(map, map_cells(map)[i].top, TRAIT_GOAL)) {
            return true;
        }
    }
    return false;
}

/* A start or a spawn, or else any marker in the region that has most. Null if none will do. */
static const Marker *choose_marker(const TiledReader *reader, const Census *census) {
    const Map *map = reader->draft->level.map;
    /* Treasure of ours says more than other markers do, and play starts the hero by it. */
    const MarkerRole least = has_treasure(map) ? ROLE_START : ROLE_NONE;
    const Marker *best = NULL;
    int32_t best_score = 0;
    for (int32_t i = 0; i < ROW_COUNT(Marker, reader->markers); i++) {
        const Marker *marker = &ROWS(Marker, reader->markers)[i];
        const int32_t region = region_of(census, map, marker->square);
        const int32_t rank = marker->role >= ROLE_SPAWN ? (int32_t)marker->role : 0;
        const int32_t score = rank * 4 * MOST_MARKERS + census->markers[region];
        const int32_t needed = rank > 0 ? LEAST_RAID_SQUARES : LEAST_ISLAND_SQUARES;
        if (marker->role >= least && census->squares[region] >= needed && score > best_score) {
            best = marker;
            best_score = score;
        }
    }
    return best;
}

bool start_place_hero(TiledReader *reader) {
    if (reader->has_hero || reader->markers.size == 0) {
        return true;
    }
    Level *level = &reader->draft->level;
    Census census;
    bool ok = take_census(reader, &census);
    const Marker *marker = ok ? choose_marker(reader, &census) : NULL;
    if (marker != NULL) {
        const Placement hero = {.piece.kind = KIND_PLAIN,
                                .square = map_nearest_open(level->map, marker->square),
                                .line = marker->line};
        problems_warn(reader->problems, marker->line,
                      "the map has no `hero`, so one starts by this marker, at %s",
                      level_square_name(level, hero.square).text);
        ok = draft_place(reader->draft, &hero);
    }
    free_census(&census);
    return ok;
}
