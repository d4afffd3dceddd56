/* Isles: terraces and sandbanks in a flood, joined by straight bridges. */
#include "level/generate/stages.h"
#include "level/generate/stamp.h"

enum {
    MAX_ISLES = 12,
    CELL_WIDTH = 12,
    CELL_HEIGHT = 8,
    SQUARES_A_THICKET = 50,
    BRIDGE_WIDTH = 3,
    FORD_WIDTH = 5,
};

/* Raises one in its cell of the grid, and returns its middle. */
static Point raise_isle(Site *site, Rect cell) {
    const Rect shore = rect_grown(cell, -1);
    if (site_chance(site, 40)) {
        const Point radii = {shore.width / 2, shore.height / 2};
        site_blob(site, rect_centre(shore), radii, site_put, TILE_GRASS);
        return rect_centre(shore);
    }
    const int32_t trim = site_roll(site, 0, 2);
    const int32_t shift = site_roll(site, 0, trim);
    const Rect terrace = {shore.x + shift, shore.y, shore.width - trim, shore.height};
    site_fill(site, terrace, site_put, TILE_FLOOR);
    site_fill(site, rect_grown(terrace, -2), site_put, TILE_PATH);
    site_corners(site, terrace, site_chance(site, 60) ? TILE_TORCH : TILE_PILLAR);
    if (cell.y == site->land.y && site_chance(site, 60)) {
        site_fill(site, (Rect){terrace.x, terrace.y, terrace.width, 1}, site_tint, TILE_WALL);
    }
    return rect_centre(terrace);
}

static void span(Site *site, Point square, TileId tile) {
    if (map_tile(site->map, square) == site->liquid) {
        site_put(site, square, tile);
    }
}

static void cross(Site *site, Point from, Point to) {
    const TileId ford = site_ford(site);
    if (ford != TILE_NONE && site_chance(site, 40)) {
        site_trail(site, from, to, FORD_WIDTH, span, ford);
    } else {
        site_trail(site, from, to, BRIDGE_WIDTH + site_roll(site, 0, 1), span, TILE_BRIDGE);
    }
}

static void build_bridges(Site *site, const Point *isles, int32_t count, int32_t columns) {
    for (int32_t i = 0; i < count; i++) {
        if ((i + 1) % columns != 0) {
            cross(site, isles[i], (Point){isles[i + 1].x, isles[i].y});
        }
        /* Both ends are always crossed, so that there is a loop to lead a pack round. */
        const bool is_end = i % columns == 0 || i % columns == columns - 1;
        if (i + columns < count && (is_end || site_chance(site, 60))) {
            cross(site, isles[i], (Point){isles[i].x, isles[i + columns].y});
        }
    }
}

/* A sandbank joins two isles, one above the other, into ground wide enough for a crowd. */
static void raise_bank(Site *site, Point upper, Point lower) {
    const Point middle = {(upper.x + lower.x) / 2, (upper.y + lower.y) / 2};
    site_blob(site, middle, (Point){5, 5}, span, TILE_GRASS);
}

static void furnish(Site *site, const Point *isles, int32_t count) {
    const Point room = {8, 5};
    if (stamp_can_lock(site)) {
        const SetPiece *vault = stamp_choose(site, STAMP_VAULT, room);
        stamp_place(site, vault, isles[rng_below(&site->rng, count)]);
    }
    for (int32_t i = 0; i < count / 4; i++) {
        const SetPiece *stamp = stamp_choose(site, STAMP_SMALL, room);
        stamp_place(site, stamp, isles[rng_below(&site->rng, count)]);
    }
}

/* Where one column of the grid ends and the next begins: each row has its own. */
static int32_t divide(Site *site, int32_t column, int32_t columns) {
    const int32_t even = site->land.x + site->land.width * column / columns;
    return column == columns ? even : even + site_roll(site, -2, 2);
}

static void lay_out(Site *site) {
    const Rect land = site->land;
    const int32_t columns = land.width / CELL_WIDTH;
    const int32_t rows = land.height / CELL_HEIGHT;
    /* What can be walked on, such as ice, would be no barrier, so here it is water. */
    site->liquid = tile_is(site->map, site->liquid, TRAIT_COLLIDES) ? site->liquid : TILE_WATER;
    site_fill(site, land, site_put, site->liquid);
    for (int32_t i = 0; i < rect_area(land) / SQUARES_A_THICKET; i++) {
        site_blob(site, site_point_on_rim(site), (Point){3, 2}, site_put, TILE_TREE);
    }
    Point isles[MAX_ISLES] = {{0}};
    Rect cell = {0};
    for (int32_t i = 0; i < rows * columns; i++) {
        cell.x = i % columns == 0 ? land.x : cell.x + cell.width;
        cell.y = land.y + land.height * (i / columns) / rows;
        cell.width = divide(site, i % columns + 1, columns) - cell.x;
        cell.height = land.y + land.height * (i / columns + 1) / rows - cell.y;
        isles[i] = raise_isle(site, cell);
    }
    for (int32_t row = 1; row < rows; row++) {
        const int32_t lower = row * columns + site_roll(site, 1, columns - 2);
        raise_bank(site, isles[lower - columns], isles[lower]);
    }
    build_bridges(site, isles, rows * columns, columns);
    furnish(site, isles, rows * columns);
}

static const char *const nouns[] = {"Isles",    "Causeway", "Bridges", "Crossing",
                                    "Landings", "Quays",    "Steps",   "Piers"};

const Style isles_style = {lay_out, nouns, COUNT_OF(nouns)};
