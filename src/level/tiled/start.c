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
typedef struct RegionCounts {
    Regions regions;
    int32_t *squares, *markers; /* its bare squares, and the markers on or by it */
} RegionCounts;

void start_add_marker(TiledReader *reader, Point square, MarkerRole role, int32_t line) {
    const int32_t room = role == ROLE_START ? 2 * MOST_MARKERS : MOST_MARKERS;
    if (map_contains(reader->draft->level.map, square) &&
        ROW_COUNT(Marker, reader->markers) < room) {
        buffer_append(&reader->markers, &(Marker){square, role, line}, sizeof(Marker));
    }
}

static int32_t region_of(const RegionCounts *counts, const Map *map, Point square) {
    const Point open = map_is_accessible(map, square) ? square : map_nearest_open(map, square);
    return point_steps(open, square) <= MOST_STEPS_ASIDE ? regions_at(&counts->regions, map, open)
                                                         : 0;
}

/* Free it either way. */
static bool count_regions(TiledReader *reader, RegionCounts *counts) {
    const Map *map = reader->draft->level.map;
    *counts = (RegionCounts){0};
    if (regions_find(&counts->regions, map)) {
        counts->squares = calloc((size_t)counts->regions.count + 1, sizeof(int32_t));
        counts->markers = calloc((size_t)counts->regions.count + 1, sizeof(int32_t));
    }
    if (counts->squares == NULL || counts->markers == NULL) {
        problems_error(reader->problems, 0, "out of memory");
        return false;
    }
    for (int32_t i = 0; i < map->width * map->height; i++) {
        counts->squares[counts->regions.labels[i]] += map_is_bare(map, map_square(map, i));
    }
    for (int32_t i = 0; i < ROW_COUNT(Marker, reader->markers); i++) {
        counts->markers[region_of(counts, map, ROWS(Marker, reader->markers)[i].square)]++;
    }
    return true;
}

static void free_counts(RegionCounts *counts) {
    regions_free(&counts->regions);
    free(counts->squares);
    free(counts->markers);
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

/* Called with the unpainted squares walled up, to see whether enough floor is left. It is not where
 * a maker painted only walls and flowers. */
static bool has_painted_floor(const TiledReader *reader, const RegionCounts *counts) {
    int32_t largest = 0;
    int32_t total = 0;
    for (int32_t region = 1; region <= counts->regions.count; region++) {
        largest = int_max(largest, counts->squares[region]);
        total += counts->squares[region];
    }
    Point start;
    if (find_start(reader, &start)) {
        const int32_t region = regions_at(&counts->regions, reader->draft->level.map, start);
        return counts->squares[region] >= (reader->has_hero ? 2 : LEAST_RAID_SQUARES);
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

/* Puts a top on every unpainted square, and returns how many there are. */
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
    const bool will_be_populated = reader->draft->is_foreign && !reader->has_hero;
    if (!(reader->is_infinite || will_be_populated) || has_backdrop(reader) ||
        top_unpainted(reader, TILE_WALL) == 0) {
        return true;
    }
    RegionCounts counts;
    const bool ok = count_regions(reader, &counts);
    const bool shuts = ok && has_painted_floor(reader, &counts);
    top_unpainted(reader, TILE_NONE);
    const Map *map = reader->draft->level.map;
    const TerrainBrush pit = walls_brush(reader, TILE_PIT, (Clue){.kind = CLUE_UNPAINTED}, 0);
    for (int32_t i = 0; shuts && i < map->width * map->height; i++) {
        if (!reader->notes[i].is_painted) {
            walls_lay(reader, pit, map_square(map, i));
        }
    }
    free_counts(&counts);
    return ok;
}

/* A start or a spawn, or else any marker in the region that has most. Null if none will do. */
static const Marker *choose_marker(const TiledReader *reader, const RegionCounts *counts) {
    const Map *map = reader->draft->level.map;
    /* In a map with our treasure only a start marker counts, since level_populate would otherwise
     * start the hero by the treasure. */
    const MarkerRole least =
        level_has_top(&reader->draft->level, TRAIT_GOAL) ? ROLE_START : ROLE_NONE;
    const Marker *best = NULL;
    int32_t best_score = 0;
    for (int32_t i = 0; i < ROW_COUNT(Marker, reader->markers); i++) {
        const Marker *marker = &ROWS(Marker, reader->markers)[i];
        const int32_t region = region_of(counts, map, marker->square);
        const int32_t rank = marker->role >= ROLE_SPAWN ? (int32_t)marker->role : 0;
        const int32_t score = rank * 4 * MOST_MARKERS + counts->markers[region];
        const int32_t needed = rank > 0 ? LEAST_RAID_SQUARES : LEAST_ISLAND_SQUARES;
        if (marker->role >= least && counts->squares[region] >= needed && score > best_score) {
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
    RegionCounts counts;
    bool ok = count_regions(reader, &counts);
    const Marker *marker = ok ? choose_marker(reader, &counts) : NULL;
    if (marker != NULL) {
        const Placement hero = {.piece.kind = KIND_PLAIN,
                                .square = map_nearest_open(level->map, marker->square),
                                .line = marker->line};
        problems_warn(reader->problems, marker->line,
                      "the map has no `hero`, so one starts by this marker, at %s",
                      level_square_name(level, hero.square).text);
        ok = draft_place(reader->draft, &hero);
    }
    free_counts(&counts);
    return ok;
}
