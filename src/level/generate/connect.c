/* The styles draw freely. This makes one walkable whole of whatever they have drawn. */
#include "level/generate/stages.h"

enum {
    LEAST_REGION = 8,
    WAY_WIDTH = 3,
    THICKEST_BREACH = 4,
    LONG_WAY_ROUND = 22,
    SQUARES_A_TRY = 16,
};

static bool is_cut_off(const Site *site, Point square) {
    return site_steps(site, square) == NO_WAY && site_is_passable(site, square);
}

static bool is_in_block(const Site *site, Point square, TileId tile) {
    for (int32_t direction = SOUTH_EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point step = direction_step(direction);
        if (map_tile(site->map, point_add(square, step)) == tile &&
            map_tile(site->map, (Point){square.x + step.x, square.y}) == tile &&
            map_tile(site->map, (Point){square.x, square.y + step.y}) == tile) {
            return true;
        }
    }
    return false;
}

static bool is_near_hole(const Site *site, Point square) {
    const Rect near = rect_around(square, 2);
    for (int32_t i = 0; i < rect_area(near); i++) {
        if (square_is(site->map, rect_square(near, i), TRAIT_HOLE)) {
            return true;
        }
    }
    return false;
}

static void pave_stranded_bridges(Site *site) {
    for (int32_t i = 0; i < rect_area(site->land); i++) {
        const Point square = rect_square(site->land, i);
        if (map_tile(site->map, square) == TILE_BRIDGE && !is_near_hole(site, square)) {
            site_put(site, square, TILE_PATH);
        }
    }
}

/* One brush cuts across another's work, and leaves slivers that look like mistakes. */
static void dry_slivers(Site *site) {
    const TileId liquid = site->liquid;
    for (int32_t i = 0; i < rect_area(site->land); i++) {
        const Point square = rect_square(site->land, i);
        if (map_tile(site->map, square) == liquid && !is_in_block(site, square, liquid)) {
            site_put(site, square, TILE_GRASS);
        }
    }
}

/* Each region is flooded once. The flood of a small one says which squares to fill. */
static Point fill_pockets(Site *site) {
    bool seen[SITE_MAX_SQUARES] = {false};
    Point largest = rect_centre(site->land);
    int32_t largest_size = 0;
    for (int32_t i = 0; i < rect_area(site->land); i++) {
        const Point first = rect_square(site->land, i);
        if (seen[map_index(site->map, first)] || !site_is_passable(site, first)) {
            continue;
        }
        const int32_t size = site_flood(site, first);
        for (int32_t j = i; j < rect_area(site->land); j++) {
            const Point square = rect_square(site->land, j);
            if (site_steps(site, square) != NO_WAY) {
                seen[map_index(site->map, square)] = true;
                if (size < LEAST_REGION) {
                    site_put(site, square, TILE_TREE);
                }
            }
        }
        if (size > largest_size) {
            largest = first;
            largest_size = size;
        }
    }
    return largest;
}

/* Digs the shortest way, from the flooded region to another. False if there is none. */
static bool dig_to_next_region(Site *site) {
    Point queue[SITE_MAX_SQUARES];
    int16_t came_from[SITE_MAX_SQUARES]; /* places in the queue */
    bool seen[SITE_MAX_SQUARES] = {false};
    int32_t count = 0;
    for (int32_t i = 0; i < rect_area(site->land); i++) {
        const Point square = rect_square(site->land, i);
        if (site_steps(site, square) != NO_WAY) {
            seen[map_index(site->map, square)] = true;
            came_from[count] = NO_WAY;
            queue[count++] = square;
        }
    }
    for (int32_t head = 0; head < count; head++) {
        if (is_cut_off(site, queue[head])) {
            for (int32_t at = head; at != NO_WAY; at = came_from[at]) {
                site_fill(site, rect_around(queue[at], WAY_WIDTH / 2), site_clear, TILE_RUBBLE);
            }
            return true;
        }
        for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
            const Point next = point_add(queue[head], direction_step(direction));
            if ((!site_has_claim(site, next, CLAIM_KEPT) || site_is_passable(site, next)) &&
                !seen[map_index(site->map, next)]) {
                seen[map_index(site->map, next)] = true;
                came_from[count] = (int16_t)head;
                queue[count++] = next;
            }
        }
    }
    return false;
}

/* Breaks through what lies that way, if it is thin and the last flood went a long way round it. */
static bool breach(Site *site, Point from, Point step) {
    Point to = point_add(from, step);
    while (!site_has_claim(site, to, CLAIM_KEPT) && !site_is_passable(site, to) &&
           point_steps(from, to) <= THICKEST_BREACH) {
        to = point_add(to, step);
    }
    if (site_has_claim(site, to, CLAIM_KEPT) || site_steps(site, to) < LONG_WAY_ROUND) {
        return false;
    }
    site_trail(site, from, to, WAY_WIDTH, site_clear, TILE_RUBBLE);
    return true;
}

/* A crowd is gathered by leading it round something, and a dead end is a trap. */
static void open_loops(Site *site) {
    for (int32_t i = 0; i < rect_area(site->land) / SQUARES_A_TRY; i++) {
        const Point from = site_point_in(site, site->land);
        if (!site_is_open(site, rect_around(from, 0))) {
            continue;
        }
        site_flood(site, from);
        int32_t direction = EAST;
        while (direction < DIRECTION_COUNT && !breach(site, from, direction_step(direction))) {
            direction += 2;
        }
    }
}

void ways_connect(Site *site) {
    dry_slivers(site);
    pave_stranded_bridges(site);
    const Point root = fill_pockets(site);
    open_loops(site);
    do {
        site_flood(site, root);
    } while (dig_to_next_region(site));
}
