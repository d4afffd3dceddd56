/* The last touches. An obstacle goes only where all eight neighbours are open, so it cuts no way.
 */
#include "level/generate/stages.h"

enum {
    TRIES = 40,
    SQUARES_A_PROP = 160,
};

static bool put_free_standing(Site *site, Point square, TileId tile) {
    if (site_has_claim(site, square, CLAIM_KEPT | CLAIM_CLEARING) ||
        !site_is_open(site, rect_around(square, 1)) || map_tile(site->map, square) == TILE_PATH ||
        map_tile(site->map, square) == TILE_BRIDGE) {
        return false;
    }
    map_place(site->map, square, tile);
    return true;
}

static void scatter(Site *site, TileId tile, int32_t count) {
    for (int32_t i = 0; i < TRIES && count > 0; i++) {
        count -= put_free_standing(site, site_point_in(site, site->land), tile);
    }
}

/* Beside the guards, where a laser or a punch can make use of it. */
static void put_near(Site *site, Point post, TileId tile) {
    for (int32_t i = 0; i < TRIES / 4; i++) {
        if (put_free_standing(site, site_point_in(site, rect_around(post, 3)), tile)) {
            return;
        }
    }
}

static bool has_open_sides(const Site *site, Point square, Point step) {
    return site_is_open(site, rect_around(point_add(square, step), 0)) &&
           site_is_open(site, rect_around(point_sub(square, step), 0));
}

/* Only walls with open ground on both sides: breaking one is a short cut. */
static void crack_walls(Site *site) {
    for (int32_t i = 0; i < rect_area(site->land); i++) {
        const Point square = rect_square(site->land, i);
        if (map_tile(site->map, square) == TILE_WALL &&
            (has_open_sides(site, square, (Point){1, 0}) ||
             has_open_sides(site, square, (Point){0, 1})) &&
            site_chance(site, site->world->cracks_percent)) {
            site_put(site, square, TILE_CRACKED_WALL);
        }
    }
}

/* Two lanes that run opposite ways. */
static bool lay_belts(Site *site) {
    const Point corner = site_point_in(site, site->land);
    const int32_t length = site_roll(site, 5, 9);
    const bool is_level = site_chance(site, 70);
    const Rect lane = {corner.x, corner.y, is_level ? length : 1, is_level ? 1 : length};
    const Rect back = {lane.x + !is_level, lane.y + is_level, lane.width, lane.height};
    if (!site_is_open(site, lane) || !site_is_open(site, back)) {
        return false;
    }
    site_fill(site, lane, site_put, is_level ? TILE_CONVEYOR_EAST : TILE_CONVEYOR_SOUTH);
    site_fill(site, back, site_put, is_level ? TILE_CONVEYOR_WEST : TILE_CONVEYOR_NORTH);
    return true;
}

static void supply_guards(Site *site) {
    const TileId *props = site->world->by_guards;
    int32_t count = 0;
    while (count < MAX_GUARD_PROPS && props[count] != TILE_NONE) {
        count++;
    }
    for (int32_t i = 0; i < site->post_count && count > 0; i++) {
        put_near(site, site->posts[i], props[i % count]);
    }
}

static void add_world_things(Site *site, int32_t count) {
    const ThemePlacing *world = site->world;
    if (world->cracks_percent > 0) {
        crack_walls(site);
    }
    if (world->patch != TILE_NONE) {
        site_blob(site, site_point_in(site, site->land), (Point){5, 3}, site_tint, world->patch);
    }
    supply_guards(site);
    scatter(site, world->scattered, world->scattered != TILE_NONE ? count : 0);
    for (int32_t i = 0, left = world->belts ? count / 2 : 0; i < TRIES && left > 0; i++) {
        left -= lay_belts(site);
    }
}

static int32_t rate_dark_edge(const Site *site, Point square) {
    const TileId tile = map_tile(site->map, square);
    if ((tile != TILE_WALL && tile != TILE_TREE) || site_has_claim(site, square, CLAIM_KEPT) ||
        site_steps(site, (Point){square.x, square.y + 1}) == NO_WAY) {
        return -1;
    }
    const Rect near = rect_around(square, 4);
    for (int32_t i = 0; i < rect_area(near); i++) {
        if (map_tile(site->map, rect_square(near, i)) == TILE_TORCH) {
            return -1;
        }
    }
    return 0;
}

void dressing_add(Site *site) {
    if (site->boss != KIND_NONE) {
        return;
    }
    const int32_t count = rect_area(site->land) / SQUARES_A_PROP;
    scatter(site, TILE_STATUE, 1);
    add_world_things(site, count);
    Point square;
    for (int32_t i = 0; i < count && site_find(site, rate_dark_edge, 99, &square); i++) {
        site_put(site, square, TILE_TORCH);
    }
}
