/* The layout of a raid: its courts, what bounds them, and the ways between. */
#include "base/translatable.h"
#include "level/generate/stages.h"
#include "sim/goals/goal.h"

enum {
    ROAD_WIDTH = 3,
    SEA_MARGIN = 6,
    LAWN_MARGIN = 4,
    RUIN_LENGTH = 3, /* of a wall, from its corner */
    LEAST_TO_SHAPE = 9,
};

/* clang-format off */
const Style styles[STYLE_COUNT] = {
    [STYLE_HALLS] = {
        BORDER_WALL, .has_lawns = true, .is_paved = true, .swell = 1, .way_width = 5,
        {CORNERS_SQUARE, CORNERS_SQUARE, CORNERS_CUT, CORNERS_NOTCHED},
        /* Translators: this and the nouns after it go into "The %s %s". */
        {N_("Halls"), N_("Galleries"), N_("Chambers"),
         N_("Cloisters"), N_("Courts"), N_("Precinct")}},
    [STYLE_DOMES] = {
        BORDER_WALL, .is_paved = true, .swell = 1, .way_width = 5,
        {CORNERS_CUT, CORNERS_CUT, CORNERS_ROUND, CORNERS_ROUND},
        {N_("Domes"), N_("Towers"), N_("Rotunda"),
         N_("Vaults"), N_("Keep"), N_("Citadel")}},
    [STYLE_CANALS] = {
        BORDER_MOAT, .has_lawns = true, .is_paved = true, .way_width = 3,
        {CORNERS_SQUARE, CORNERS_SQUARE, CORNERS_SQUARE, CORNERS_CUT},
        {N_("Canals"), N_("Terraces"), N_("Sluices"),
         N_("Moats"), N_("Channels"), N_("Quays")}},
    [STYLE_DECKS] = {
        BORDER_NONE, .has_sea = true, .is_paved = true, .way_width = 3,
        {CORNERS_CUT, CORNERS_CUT, CORNERS_ROUND, CORNERS_NOTCHED},
        {N_("Decks"), N_("Causeway"), N_("Bridges"),
         N_("Landings"), N_("Piers"), N_("Stages")}},
    [STYLE_ISLES] = {
        BORDER_NONE, .has_sea = true, .way_width = 5,
        {CORNERS_ROUND, CORNERS_ROUND, CORNERS_ROUND, CORNERS_CUT},
        {N_("Isles"), N_("Crossing"), N_("Shoals"),
         N_("Reach"), N_("Banks"), N_("Skerries")}},
    [STYLE_FIELDS] = {
        BORDER_RUIN, .has_lawns = true, .way_width = 5,
        {CORNERS_SQUARE, CORNERS_SQUARE, CORNERS_SQUARE, CORNERS_SQUARE},
        {N_("Fields"), N_("Commons"), N_("Acres"),
         N_("Ruins"), N_("Heath"), N_("Waste")}},
    [STYLE_HOLLOWS] = {
        BORDER_HEDGE, .way_width = 5,
        {CORNERS_ROUND, CORNERS_ROUND, CORNERS_ROUND, CORNERS_ROUND},
        {N_("Hollows"), N_("Warren"), N_("Dens"),
         N_("Dell"), N_("Nests"), N_("Grove")}},
};
/* clang-format on */

static void shape_court(Site *site, const Style *style, Court *court, uint64_t choice) {
    Contour *contour = &court->contour;
    const bool is_wild =
        court->use == COURT_START || (!style->is_paved && court->lock == TILE_NONE &&
                                      (court->use == COURT_MAIN || style->border == BORDER_HEDGE ||
                                       (style->has_sea && court->use != COURT_HEART)));
    if (site->boss == KIND_NONE) {
        contour->rect = rect_grown(contour->rect, court->use == COURT_START ? 1 : style->swell);
    }
    contour->corners = style->corners[scramble(choice + court->use) % COUNT_OF(style->corners)];
    if (int_min(contour->rect.width, contour->rect.height) < LEAST_TO_SHAPE) {
        contour->corners = style->is_paved && !style->has_sea ? CORNERS_SQUARE : CORNERS_CUT;
    }
    if (site->boss != KIND_NONE && contour->corners != CORNERS_ROUND) {
        contour->corners = CORNERS_CUT; /* a corner is a place to be trapped in */
    }
    *contour =
        is_wild ? contour_wild(contour->rect, court->use != COURT_NOOK && court->use != COURT_START)
                : *contour;
    court->ground = is_wild ? TILE_GRASS : TILE_FLOOR;
}

static void shape_courts(Site *site, const Style *style) {
    const uint64_t choice = rng_next(&site->rng);
    const bool is_sealed = site_chance(site, site_ramp(site, site->world->sealed_percent));
    FOR_EACH_COURT(site, court) {
        if (court->use == COURT_HEART && site_needs(site, NEEDS_PRIZE)) {
            court->lock = site->world->lock;
        } else if (court->use == COURT_NOOK && is_sealed) {
            court->lock = site->world->seal;
        }
        shape_court(site, style, court, choice);
    }
}

/* A sea runs off the map. */
static void flood(Site *site, Point square, TileId tile) {
    if (square.y >= SKY_ROWS - 1) {
        map_place(site->map, square, tile);
    }
}

static void surround(Site *site, int32_t margin, Brush *brush, TileId tile) {
    FOR_EACH_COURT(site, court) {
        const Contour round = {rect_grown(court->contour.rect, margin), CORNERS_CUT, 2};
        site_draw(site, round, brush, tile);
    }
    for (const Way *way = site->ways; way < site->ways + site->way_count; way++) {
        site_draw(site, contour_wild(rect_grown(way->line, margin), 1), brush, tile);
    }
}

static bool is_on_border(const Site *site, const Court *court, Point square) {
    bool touches = false;
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point next = point_add(square, direction_step(direction));
        touches |= contour_holds(court->contour, site->salt, next);
    }
    return touches && !contour_holds(court->contour, site->salt, square);
}

static Border border_of(const Style *style, const Court *court) {
    const bool is_wild = court->ground == TILE_GRASS;
    if (court->lock != TILE_NONE || (court->use == COURT_NOOK && style->border == BORDER_RUIN)) {
        return BORDER_WALL;
    }
    return is_wild && style->border != BORDER_HEDGE ? BORDER_NONE : style->border;
}

static void raise_border(Site *site, const Court *court, Border border) {
    const Rect bounds = rect_grown(court->contour.rect, 1 + court->contour.waver);
    for (int32_t i = 0; i < rect_area(bounds); i++) {
        const Point square = rect_square(bounds, i);
        const Point inset = rect_inset_of(bounds, square);
        if (!is_on_border(site, court, square) ||
            (border == BORDER_HEDGE && site_has_claim(site, square, CLAIM_COURT))) {
            continue;
        }
        if (border == BORDER_HEDGE) {
            site_put(site, square, TILE_TREE);
        } else if (border == BORDER_WALL ||
                   (border == BORDER_RUIN && inset.x <= RUIN_LENGTH + 1 && inset.y < RUIN_LENGTH)) {
            site_put(site, square, TILE_FLOOR);
            site_put(site, square, TILE_WALL);
        }
    }
}

static void lay_floor(Site *site, Point square, TileId tile) {
    site_put(site, square, tile);
    site_claim(site, square, CLAIM_COURT);
}

/* What is built comes after what is wild, and so wins where the two meet. */
static void build_courts(Site *site, const Style *style, TileId ground) {
    FOR_EACH_COURT(site, court) {
        if (court->ground == ground && border_of(style, court) == BORDER_MOAT) {
            site_draw(site, contour_grown(court->contour, 2), site_put, site->world->liquid);
        }
    }
    FOR_EACH_COURT(site, court) {
        if (court->ground == ground) {
            site_draw(site, court->contour, lay_floor, ground);
        }
    }
    FOR_EACH_COURT(site, court) {
        if (court->ground == ground) {
            raise_border(site, court, border_of(style, court));
        }
    }
}

/* Shallows of the same stuff as the sea serve in place of a bridge. */
static TileId crossing_of(const Site *site, const Style *style) {
    const TileTuning *tiles = site->content->tuning.tiles;
    const int32_t substance = tiles[site->world->liquid].substance;
    const bool is_ford = !style->is_paved && tile_is(site->map, site->field, TRAIT_GROUND) &&
                         substance != SUBSTANCE_NONE && tiles[site->field].substance == substance;
    return is_ford ? site->field : TILE_BRIDGE;
}

static void clear_way(Site *site, Point square, TileId crossing) {
    if (map_tile(site->map, square) == TILE_WALL) {
        site_put(site, square, TILE_FLOOR);
    } else if (!map_is_accessible(site->map, square)) {
        site_put(site, square, square_is(site->map, square, TRAIT_HOLE) ? crossing : TILE_GRASS);
    }
}

/* With no wall or lawn beside them, wild courts are joined by trails that nobody paved. */
static void build_ways(Site *site, const Style *style) {
    const bool is_trail = !style->is_paved && !style->has_lawns;
    const TileId crossing = crossing_of(site, style);
    const bool wavers = is_trail && (crossing != TILE_BRIDGE || !style->has_sea) &&
                        site->world->wilderness == TILE_TREE;
    for (const Way *way = site->ways; way < site->ways + site->way_count; way++) {
        const Rect road = rect_grown(way->line, ROAD_WIDTH / 2);
        const Rect verge = rect_grown(way->line, style->way_width / 2);
        site_fill(site, road, clear_way, crossing);
        if (!way->is_narrow) {
            site_draw(site, (Contour){verge, CORNERS_SQUARE, wavers}, clear_way, crossing);
        }
        site_fill(site, road, site_lay_road, is_trail ? TILE_NONE : TILE_PATH);
    }
}

/* A nook's walls never fall, since it is meant to be a detour. */
static void shut_court(Site *site, const Court *court) {
    const Rect bounds = rect_grown(court->contour.rect, 1);
    for (int32_t i = 0; i < rect_area(bounds); i++) {
        const Point square = rect_square(bounds, i);
        if (is_on_border(site, court, square)) {
            site_pave(site, square, court->lock);
            site_claim(site, square, CLAIM_KEPT);
        }
    }
}

static void choose_start(Site *site) {
    const Court *yard = site_court(site, COURT_START);
    const Court *lair = &site->courts[0];
    const int32_t out = (lair->contour.rect.width / 2 - 3) * lair->outward.x;
    site->start = yard != NULL ? yard->centre : (Point){lair->centre.x - out, lair->centre.y};
    site_fill(site, rect_around(site->start, 1), site_lay_road, TILE_PATH);
}

void grounds_build(Site *site, const Style *style) {
    const Rect all = {0, 0, site->map->width, site->map->height};
    const TileId wilderness = site->world->wilderness;
    site->land = (Rect){1, SKY_ROWS, all.width - 2, all.height - SKY_ROWS - 1};
    for (int32_t i = 0; i < rect_area(all); i++) {
        map_place(site->map, rect_square(all, i), TILE_GRASS);
        map_place(site->map, rect_square(all, i), wilderness);
    }
    shape_courts(site, style);
    if (style->has_sea) {
        surround(site, SEA_MARGIN, flood, site->world->liquid);
    } else if (style->has_lawns && !tile_is(site->map, wilderness, TRAIT_HOLE)) {
        surround(site, LAWN_MARGIN, site_put, TILE_GRASS);
    }
    build_courts(site, style, TILE_GRASS);
    build_courts(site, style, TILE_FLOOR);
    build_ways(site, style);
    choose_start(site);
    FOR_EACH_COURT(site, court) {
        if (court->lock != TILE_NONE || (court->use == COURT_NOOK && court->ground == TILE_FLOOR)) {
            shut_court(site, court);
        }
    }
}
