/* Breaches, rubble, ponds and trees. An obstacle goes only where all round it is open, so it cuts
 * no way. */
#include "level/generate/stages.h"

enum {
    SQUARES_A_BREACH = 40, /* of these, few are on a wall */
    SQUARES_A_TREE = 25,
    SQUARES_A_TRY = 60, /* at placing a pond, or a scattered tile */
    SQUARES_A_STONE = 120,
    MOST_PONDS = 2,
    MOST_SCATTERED = 4,
};

static const Claim taken = CLAIM_KEPT | CLAIM_ROAD | CLAIM_COURT;

static bool is_thin_wall(const Site *site, Point square, Point across) {
    return map_tile(site->map, square) == TILE_WALL && !site_has_claim(site, square, CLAIM_KEPT) &&
           map_is_accessible(site->map, point_add(square, across)) &&
           map_is_accessible(site->map, point_sub(square, across));
}

/* Opens a wall between two open places. That makes a loop, which a hero can lead a crowd round to
 * gather it. */
static void breach(Site *site, Point middle) {
    const Point across = is_thin_wall(site, middle, (Point){1, 0}) ? (Point){1, 0} : (Point){0, 1};
    const Point along = {across.y, across.x};
    for (int32_t i = -2; i <= 2; i++) {
        if (!is_thin_wall(site, point_add(middle, point_times(along, i)), across)) {
            return;
        }
    }
    const bool is_standing = site_chance(site, site->world->cracks_percent);
    site_fill(site, rect_about(middle, along), site_put,
              is_standing ? TILE_CRACKED_WALL : TILE_RUBBLE);
}

static void strew(Site *site, Point square) {
    if (map_tile(site->map, square) == TILE_FLOOR) {
        site_plant(site, square, TILE_RUBBLE);
    }
}

static void plant_tree(Site *site, Point square) {
    if (map_tile(site->map, square) == TILE_GRASS &&
        site_is_open(site, rect_around(square, 1), taken)) {
        site_put(site, square, TILE_TREE);
    }
}

static void try_all_over(Site *site, int32_t squares_each, void (*change)(Site *, Point)) {
    for (int32_t i = 0; i < rect_area(site->land) / squares_each; i++) {
        change(site, site_point_in(site, site->land));
    }
}

static void dig_ponds(Site *site) {
    for (int32_t i = 0, left = MOST_PONDS; i < rect_area(site->land) / SQUARES_A_TRY; i++) {
        const Rect pond = rect_about(site_point_in(site, site->land), (Point){2, 1});
        if (left > 0 && site_is_open(site, rect_grown(pond, 1), taken)) {
            site_draw(site, contour_wild(pond, 0), site_put, site->world->liquid);
            left--;
        }
    }
}

static void scatter(Site *site, TileId tile) {
    for (int32_t i = 0, left = MOST_SCATTERED; i < rect_area(site->land) / SQUARES_A_TRY; i++) {
        const Point square = site_point_in(site, site->land);
        if (left > 0 && map_tile(site->map, square) == TILE_FLOOR &&
            site_is_open(site, rect_around(square, 1), CLAIM_KEPT | CLAIM_ROAD)) {
            site_put(site, square, tile);
            left--;
        }
    }
}

/* Nobody should be thrown, or land, where there is no way out. */
static void fill_pockets(Site *site) {
    site_flood(site, site->start, site->steps);
    for (int32_t i = 0; i < rect_area(site->land); i++) {
        const Point square = rect_square(site->land, i);
        if (map_is_accessible(site->map, square) && site_steps(site, square) == NO_WAY &&
            !site_has_claim(site, square, CLAIM_COURT)) {
            site_put(site, square, site->world->wilderness);
        }
    }
}

void dressing_add(Site *site) {
    try_all_over(site, SQUARES_A_STONE, strew);
    if (site->boss == KIND_NONE) {
        try_all_over(site, SQUARES_A_BREACH, breach);
        dig_ponds(site);
        try_all_over(site, SQUARES_A_TREE, plant_tree);
        scatter(site, site->world->scattered);
    }
    fill_pockets(site);
}
