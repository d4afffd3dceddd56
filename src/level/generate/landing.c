/* Where the heroes start, and where the Defender waits. */
#include "level/generate/stages.h"

static int32_t distance_to_posts(const Site *site, Point square) {
    int32_t nearest = SAFE_RADIUS + 2;
    for (int32_t i = 0; i < site->post_count; i++) {
        nearest = int_min(nearest, point_distance(square, site->posts[i]));
    }
    return nearest;
}

static bool is_clearing(const Site *site, Point square) {
    return square.y > FIRST_TREASURE_ROW && site_steps(site, square) != NO_WAY &&
           site_is_open(site, rect_around(square, 1));
}

/* At one end of the land, clear of the guarded places, and low enough to see a laser coming. */
static int32_t rate_start(const Site *site, Point square) {
    if (!is_clearing(site, square)) {
        return -1;
    }
    const bool is_firm = !square_is(site->map, square, TRAIT_SLIPPERY);
    return int_abs(square.x - rect_centre(site->land).x) + distance_to_posts(site, square) +
           (is_firm ? 4 : 0) + (square.y > FIRST_TREASURE_ROW + 3 ? 4 : 0);
}

/* In the open, and central, since the last treasure may be anywhere. */
static int32_t rate_pad(const Site *site, Point square) {
    if (!is_clearing(site, square)) {
        return -1;
    }
    const Point ideal = {rect_centre(site->land).x, site->land.y + site->land.height * 3 / 4};
    return SITE_MAX_WIDTH - point_steps(square, ideal) +
           (site_is_open(site, rect_around(square, 2)) ? 4 : 0);
}

static bool land(Site *site, Kind kind, Point square, Error *error) {
    return level_add_thing(site->level, (Thing){.kind = kind, .square = square}, NULL, 0, error);
}

static Point make_pad(Site *site, Rating *rating) {
    Point centre = rect_centre(site->land);
    site_find(site, rating, 5, &centre);
    site_fill(site, rect_around(centre, 1), site_put, TILE_PATH);
    site_claim(site, rect_around(centre, 1), CLAIM_KEPT | CLAIM_OCCUPIED);
    return centre;
}

bool landing_place(Site *site, Error *error) {
    static const Point seats[MAX_PLAYERS] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}};
    site->start = make_pad(site, rate_start);
    site_flood(site, site->start);
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (!land(site, KIND_PLAIN, point_add(site->start, seats[i]), error)) {
            return false;
        }
    }
    return land(site, KIND_DEFENDER, make_pad(site, rate_pad), error);
}
