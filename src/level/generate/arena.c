/* A boss's arena: one open floor with cut corners, and nothing that a giant could be stuck on. */
#include "level/generate/stages.h"

typedef struct Bowl {
    bool is_cross; /* or else an octagon */
    int32_t cut;   /* off each corner */
    int32_t margin;
} Bowl;

/* Draws a square, and its images in the arena's two axes. */
static void put_mirrored(Site *site, Point offset, TileId tile) {
    const Rect land = site->land;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t x = i % 2 == 0 ? offset.x : land.width - 1 - offset.x;
        const int32_t y = i / 2 == 0 ? offset.y : land.height - 1 - offset.y;
        site_put(site, (Point){land.x + x, land.y + y}, tile);
    }
}

/* How many squares a point of the top left quarter lies inside the bowl's wall. */
static int32_t inset_of(const Bowl *bowl, Point at) {
    const int32_t x = at.x - bowl->margin;
    const int32_t corner = bowl->is_cross ? int_max(x - 2 * bowl->cut, at.y - bowl->cut + 1)
                                          : int_floor_div(x + at.y - bowl->cut - 1, 2);
    return int_min(int_min(x, at.y), corner);
}

/* `out` is counted from the centre, and `inset` from the wall. */
static TileId paving_of(ArenaFloor floor, Point out, int32_t inset) {
    const int32_t diamond = out.x + 2 * out.y;
    switch (floor) {
    case ARENA_AVENUES: /* lawns, and two avenues that cross */
        if (out.x <= 1 || out.y <= 1) {
            return TILE_PATH;
        }
        return inset > 2 ? TILE_GRASS : TILE_FLOOR;
    case ARENA_STRIPS: /* a field in strips */
        return inset > 1 && (out.x + 1) / 3 % 2 == 0 ? TILE_GRASS : TILE_FLOOR;
    case ARENA_POND: /* a frozen pond in the snow */
        if (diamond <= 4) {
            return TILE_ICE;
        }
        return inset > 2 ? TILE_GRASS : TILE_FLOOR;
    default: /* a landing pad */
        return diamond <= 14 && diamond / 3 % 2 == 0 ? TILE_PATH : TILE_FLOOR;
    }
}

static void build_bowl(Site *site, Rect quarter) {
    Bowl bowl;
    bowl.is_cross = rng_coin(&site->rng);
    bowl.cut = site_roll(site, 3, 4); /* any more leaves a nook to be cornered in */
    bowl.margin = site_roll(site, 0, 2);
    const bool is_moated = tile_is(site->map, site->liquid, TRAIT_HOLE) && site_chance(site, 50);
    for (int32_t i = 0; i < rect_area(quarter); i++) {
        const Point at = rect_square(quarter, i);
        const int32_t inset = inset_of(&bowl, at);
        if (inset >= 0) {
            const Point out = {quarter.width - 1 - at.x, quarter.height - 1 - at.y};
            put_mirrored(site, at, paving_of((ArenaFloor)site->world->arena_floor, out, inset));
        } else if (is_moated && inset >= -2) {
            put_mirrored(site, at, site->liquid);
        }
        if (inset == 0) {
            const bool is_lit = (at.y == 0 && at.x % 5 == 1) || (at.x == bowl.margin && at.y == 7);
            put_mirrored(site, at, is_lit ? TILE_TORCH : TILE_WALL);
        }
    }
}

static void add_cover(Site *site) {
    const int32_t x = site_roll(site, 9, 12);
    if (site->world->arena_cover == COVER_KEGS) {
        put_mirrored(site, (Point){x - 2, 6}, TILE_KEG);
        put_mirrored(site, (Point){x + 4, 4}, TILE_KEG);
        put_mirrored(site, (Point){17, 7}, TILE_KEG);
    } else if (site->world->arena_cover == COVER_FURNACE) {
        const Rect furnace = {x + 4, 1, site->land.width / 2 - x - 4, 2};
        for (int32_t i = 0; i < rect_area(furnace); i++) {
            put_mirrored(site, rect_square(furnace, i), TILE_PIT);
        }
    } else {
        put_mirrored(site, (Point){x, 5}, TILE_STATUE);
    }
}

static void lay_out(Site *site) {
    build_bowl(site, (Rect){0, 0, site->land.width / 2, (site->land.height + 1) / 2});
    add_cover(site);
}

static const char *const nouns[] = {"Arena", "Throne", "Ring", "Theatre"};

const Style arena_style = {lay_out, nouns, COUNT_OF(nouns)};
