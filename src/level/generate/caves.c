/* Caves: hollows in the wilderness, on a shaken grid, with winding ways and a stream between. */
#include "level/generate/stages.h"
#include "level/generate/stamp.h"

enum {
    MAX_HOLLOWS = 15,
    CELL_WIDTH = 12,
    CELL_HEIGHT = 8,
};

typedef struct Warren {
    Point hollows[MAX_HOLLOWS]; /* in reading order */
    int32_t columns, count;
} Warren;

static void dig_hollows(Site *site, Warren *warren) {
    const Rect land = site->land;
    const int32_t rows = land.height / CELL_HEIGHT;
    warren->columns = land.width / CELL_WIDTH + site_roll(site, 0, 1);
    warren->count = rows * warren->columns;
    const Point cell = {land.width / warren->columns, land.height / rows};
    for (int32_t i = 0; i < warren->count; i++) {
        const Point middle = {land.x + i % warren->columns * cell.x + cell.x / 2,
                              land.y + i / warren->columns * cell.y + cell.y / 2};
        warren->hollows[i] = site_point_in(site, rect_around(middle, 1));
        const int32_t across = site_roll(site, cell.x / 2 - 1, cell.x / 2);
        const int32_t down = site_roll(site, 3, 4);
        site_blob(site, warren->hollows[i], (Point){across, down}, site_put, TILE_GRASS);
    }
}

/* Most neighbours are joined, so there are loops to lead a pack round. */
static void dig_ways(Site *site, const Warren *warren, Point (*ways)[2], int32_t *count) {
    for (int32_t i = 0; i < 2 * warren->count; i++) {
        const int32_t from = i / 2;
        const int32_t to = from + (i % 2 == 0 ? 1 : warren->columns);
        const bool wraps = i % 2 == 0 && to % warren->columns == 0;
        if (to < warren->count && !wraps && site_chance(site, 85)) {
            ways[*count][0] = warren->hollows[from];
            ways[*count][1] = warren->hollows[to];
            site_trail(site, ways[*count][0], ways[*count][1], 4, site_put, TILE_GRASS);
            ++*count;
        }
    }
}

static void run_stream(Site *site) {
    const Rect land = site->land;
    Point at = {land.x + site_roll(site, land.width / 4, land.width * 3 / 4), land.y};
    while (at.y < land.y + land.height) {
        const Point next = {at.x + site_roll(site, -3, 3), at.y + 4};
        site_trail(site, at, next, 2, site_put, site->liquid);
        at = next;
    }
}

static void bridge(Site *site, Point square, TileId tile) {
    if (square_is(site->map, square, TRAIT_HOLE)) {
        site_put(site, square, tile);
    }
}

/* Old masonry shows where the wilderness meets the open. */
static void bare_rock(Site *site, Point square, TileId tile) {
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (map_tile(site->map, square) == TILE_TREE &&
            map_is_accessible(site->map, point_add(square, direction_step(direction)))) {
            site_put(site, square, tile);
        }
    }
}

static void furnish(Site *site, Point hollow) {
    const int32_t roll = site_roll(site, 0, 99);
    if (site->lock_count == 0 && stamp_can_lock(site) && roll < 50) {
        stamp_place(site, stamp_choose(site, STAMP_VAULT, (Point){8, 5}), hollow);
    } else if (roll < 35) {
        stamp_place(site, stamp_choose(site, STAMP_SMALL, (Point){8, 5}), hollow);
    } else if (roll < 55) {
        /* On the far side from the ways, which meet in the middle. */
        const int32_t side = hollow.y < rect_centre(site->land).y ? -3 : 3;
        const Point shore = {hollow.x + site_roll(site, -2, 2), hollow.y + side};
        site_blob(site, shore, (Point){3, 2}, site_put, site->liquid);
    } else {
        site_blob(site, hollow, (Point){4, 2}, site_tint, TILE_FLOOR);
        site_blob(site, site_point_in(site, rect_around(hollow, 3)), (Point){5, 3}, bare_rock,
                  TILE_WALL);
    }
}

static void lay_out(Site *site) {
    Warren warren = {0};
    Point ways[2 * MAX_HOLLOWS][2];
    int32_t way_count = 0;
    dig_hollows(site, &warren);
    dig_ways(site, &warren, ways, &way_count);
    if (site_chance(site, 65)) {
        run_stream(site);
    }
    const TileId ford = site_ford(site);
    for (int32_t i = 0; i < way_count; i++) {
        const Point way = point_sub(ways[i][1], ways[i][0]);
        /* The stream runs down the map: a bridge along it would be a lid. */
        if (way.x > int_abs(way.y)) {
            site_trail(site, ways[i][0], (Point){ways[i][1].x, ways[i][0].y}, 4, bridge,
                       ford != TILE_NONE ? ford : TILE_BRIDGE);
        }
    }
    for (int32_t i = 0; i < warren.count; i++) {
        furnish(site, warren.hollows[i]);
    }
}

static const char *const nouns[] = {"Hollows", "Warren", "Grotto", "Gorge", "Dens",
                                    "Burrows", "Ravine", "Caves",  "Dell"};

const Style caves_style = {lay_out, nouns, COUNT_OF(nouns)};
