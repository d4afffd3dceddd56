/* Open courts: a clearing with one grand set piece, lesser ones about it, and roads between. */
#include "level/generate/stages.h"
#include "level/generate/stamp.h"

enum {
    SQUARES_A_PIECE = 270,
    SQUARES_A_GRAND_PIECE = 600,
    SQUARES_A_THICKET = 70,
    TRIES = 60,
};

static void clear_land(Site *site) {
    site_fill(site, site->land, site_put, TILE_GRASS);
    for (int32_t i = 0; i < rect_area(site->land) / SQUARES_A_THICKET; i++) {
        const int32_t across = site_roll(site, 2, 5);
        site_blob(site, site_point_on_rim(site), (Point){across, 2}, site_put, TILE_TREE);
    }
    site_blob(site, site_point_on_rim(site), (Point){6, 4}, site_put, site->liquid);
}

static void place_pieces(Site *site, StampUse use, int32_t count, Rect area) {
    const Point room = {site->land.width - 4, site->land.height - 4};
    for (int32_t i = 0; i < TRIES && count > 0; i++) {
        const SetPiece *stamp = stamp_choose(site, use, room);
        count -= stamp_place(site, stamp, site_point_in(site, area));
    }
}

static void pave_road(Site *site, Point from, Point to) {
    const Point bend = {to.x, from.y};
    site_trail(site, from, bend, 2, site_tint, TILE_PATH);
    site_trail(site, bend, to, 2, site_tint, TILE_PATH);
}

/* What is left of the wall that once closed the court. */
static void add_wall_stretch(Site *site) {
    const int32_t length = site_roll(site, 4, 8);
    const Point corner = site_point_in(site, site->land);
    const Rect wall = {corner.x, corner.y, length, 1};
    if (site_is_open(site, (Rect){wall.x - 1, wall.y - 2, length + 2, 5})) {
        site_fill(site, wall, site_tint, TILE_WALL);
        site_tint(site, (Point){wall.x - 1, wall.y}, TILE_RUBBLE);
    }
}

static void lay_out(Site *site) {
    const Rect land = site->land;
    clear_land(site);
    const Rect middle = {land.x + 6, land.y + 6, land.width - 12, land.height - 12};
    place_pieces(site, STAMP_GRAND, rect_area(land) / SQUARES_A_GRAND_PIECE, middle);
    place_pieces(site, STAMP_VAULT, stamp_can_lock(site), land);
    place_pieces(site, STAMP_SMALL, rect_area(land) / SQUARES_A_PIECE - site->lock_count, land);
    for (int32_t i = 1; i < site->post_count; i++) {
        pave_road(site, site->posts[0], site->posts[i]);
    }
    for (int32_t i = 0; i < TRIES / 4; i++) {
        add_wall_stretch(site);
    }
    for (int32_t i = 0; i < TRIES / 4; i++) {
        const Point square = site_point_in(site, land);
        if (site_is_open(site, rect_around(square, 2))) {
            site_tint(site, square, TILE_TREE);
        }
    }
}

static const char *const nouns[] = {"Court",  "Gardens", "Plaza",    "Forum",  "Close",
                                    "Parade", "Terrace", "Precinct", "Commons"};

const Style courts_style = {lay_out, nouns, COUNT_OF(nouns)};
