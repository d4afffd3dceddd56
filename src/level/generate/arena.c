/* A boss's arena: one open floor with cut corners, and nothing that a giant could be stuck on. */
#include "level/generate/stages.h"

typedef struct Outline {
    bool is_cross; /* or else an octagon */
    int32_t cut;   /* off each corner */
    int32_t margin;
} Outline;

/* Draws a square, and its images in the arena's two axes. */
static void put_mirrored(Site *site, Point offset, Brush *brush, TileId tile) {
    const Rect land = site->land;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t x = i % 2 == 0 ? offset.x : land.width - 1 - offset.x;
        const int32_t y = i / 2 == 0 ? offset.y : land.height - 1 - offset.y;
        brush(site, (Point){land.x + x, land.y + y}, tile);
    }
}

/* How many squares a point of the top left quarter lies inside the outline. */
static int32_t inset_of(const Outline *outline, Point at) {
    const int32_t x = at.x - outline->margin;
    const int32_t corner = outline->is_cross
                               ? int_max(x - 2 * outline->cut, at.y - outline->cut + 1)
                               : int_floor_div(x + at.y - outline->cut - 1, 2);
    return int_min(int_min(x, at.y), corner);
}

static void build_bowl(Site *site, Rect quarter) {
    Outline outline;
    outline.is_cross = rng_coin(&site->rng);
    outline.cut = site_roll(site, 3, 4); /* any more leaves a nook to be cornered in */
    outline.margin = site_roll(site, 0, 2);
    const bool is_moated = site->theme != THEME_OBSERVATORY && site_chance(site, 50);
    for (int32_t i = 0; i < rect_area(quarter); i++) {
        const Point at = rect_square(quarter, i);
        const int32_t inset = inset_of(&outline, at);
        if (inset >= 0) {
            put_mirrored(site, at, site_put, inset == 3 ? TILE_PATH : TILE_FLOOR);
        } else if (is_moated && inset >= -2) {
            put_mirrored(site, at, site_put, site->liquid);
        }
        if (inset == 0) {
            const bool is_lit =
                (at.y == 0 && at.x % 5 == 1) || (at.x == outline.margin && at.y == 7);
            put_mirrored(site, at, site_put, is_lit ? TILE_TORCH : TILE_WALL);
        }
    }
}

static void add_cover(Site *site) {
    const Point centre = rect_centre(site->land);
    const int32_t x = site_roll(site, 9, 12);
    if (site->boss == KIND_HARVESTER) {
        put_mirrored(site, (Point){x - 2, 6}, site_put, TILE_KEG);
        put_mirrored(site, (Point){x + 4, 4}, site_put, TILE_KEG);
        put_mirrored(site, (Point){17, 7}, site_put, TILE_KEG);
    } else if (site->boss == KIND_MOTHERSHIP) {
        const Rect furnace = {x + 4, 1, site->land.width / 2 - x - 4, 2};
        for (int32_t i = 0; i < rect_area(furnace); i++) {
            put_mirrored(site, rect_square(furnace, i), site_put, TILE_PIT);
        }
    } else {
        put_mirrored(site, (Point){x, 5}, site_put, TILE_STATUE);
    }
    const TileId inlay = site->boss == KIND_FROST_COLOSSUS ? TILE_ICE : TILE_PATH;
    for (int32_t y = -2; y <= 2; y++) {
        const int32_t half = 5 - 2 * int_abs(y);
        site_fill(site, (Rect){centre.x - half, centre.y + y, 2 * half, 1}, site_tint, inlay);
    }
}

static void lay_out(Site *site) {
    build_bowl(site, (Rect){0, 0, site->land.width / 2, (site->land.height + 1) / 2});
    add_cover(site);
    for (int32_t i = 0; i < 4; i++) {
        site_blob(site, site_point_in(site, site->land), (Point){4, 2}, site_tint, TILE_GRASS);
    }
}

static const char *const nouns[] = {"Arena", "Throne", "Ring", "Theatre"};

const Style arena_style = {lay_out, nouns, COUNT_OF(nouns)};
