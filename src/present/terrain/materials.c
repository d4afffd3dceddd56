/* Decides what each pixel of ground is made of. The four nearest squares bid for a pixel, the
 * nearer the higher, and noise sways their bids: so corners come out round and edges ragged,
 * whichever materials meet. */
#include "present/terrain/plot.h"

enum {
    REACH = 2, /* squares beyond the plot that bid for a pixel of its margin */
    FULL_BID = 32,
};

static Material own_material(TileForm ground) {
    switch (ground) {
    case FORM_FLOOR:
        return MATERIAL_FLOOR;
    case FORM_GRASS:
        return MATERIAL_GRASS;
    case FORM_PATH:
        return MATERIAL_PATH;
    case FORM_ICE:
        return MATERIAL_ICE;
    case FORM_OIL:
        return MATERIAL_OIL;
    case FORM_SHALLOWS:
        return MATERIAL_SHALLOWS;
    case FORM_WATER:
        return MATERIAL_WATER;
    case FORM_PIT:
        return MATERIAL_PIT;
    default:
        return MATERIAL_HIDDEN;
    }
}

/* Of the materials from `first` to `last`, the commonest in the open around a square. */
static Material commonest_around(const Easel *easel, Point square, Material first, Material last,
                                 Material fallback) {
    int32_t counts[MATERIAL_HIDDEN + 1] = {0};
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point next = point_add(square, direction_step(direction));
        if (easel_is_bare(easel, next.x, next.y)) {
            counts[own_material(easel_ground(easel, next.x, next.y))]++;
        }
    }
    Material best = fallback;
    for (Material material = first; material <= last; material++) {
        best = counts[material] > counts[best] ? material : best;
    }
    return best;
}

static bool is_in_wood(const Easel *easel, Point square) {
    int32_t trees = 0;
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point next = point_add(square, direction_step(direction));
        trees += easel_top(easel, next.x, next.y) == FORM_TREE;
    }
    return trees >= 3;
}

static Material material_of(const Easel *easel, Point square) {
    const TileForm ground = easel_ground(easel, square.x, square.y);
    if (easel_is_wall(easel, square.x, square.y)) {
        return MATERIAL_HIDDEN;
    }
    if (easel_top(easel, square.x, square.y) == FORM_TREE && is_in_wood(easel, square)) {
        return MATERIAL_WILD;
    }
    if (ground == FORM_BRIDGE) {
        return commonest_around(easel, square, MATERIAL_PIT, MATERIAL_WATER, MATERIAL_WATER);
    }
    /* A level says nothing of the ground under a prop or a plate, so it borrows its setting. */
    if ((!easel_is_bare(easel, square.x, square.y) && ground == FORM_FLOOR) ||
        own_material(ground) == MATERIAL_HIDDEN) {
        return commonest_around(easel, square, MATERIAL_PATH, MATERIAL_GRASS, MATERIAL_FLOOR);
    }
    return own_material(ground);
}

/* Between the middles of four squares: north-west, north-east, south-west, south-east. */
typedef struct Quad {
    Material bidders[4];
    Point corner;
} Quad;

/* Above zero, however rough the surface, so that a pixel always goes to one of its bidders. */
static int32_t keenness(const Easel *easel, Material material, Point at, bool is_dry) {
    const Surface *surface = &easel->tileset->style->surfaces[material];
    const int32_t shift = (int32_t)material * 37;
    const int32_t sway = noise_at(&easel->fine, at.x + shift, at.y) +
                         2 * noise_at(&easel->broad, 2 * at.x, 2 * at.y + shift);
    const int32_t level = 3 * NOISE_PEAK * 50;
    if (!is_dry) {
        /* Water and pits block, so they must fill their squares, and their shores stray little. */
        return (material <= MATERIAL_WATER ? level * 3 / 2 : level) + sway * surface->roughness / 3;
    }
    const int32_t keen = int_max(level / 5, level + sway * surface->roughness);
    const bool is_blade =
        surface->blades && at.x % 2 == 0 && noise_at(&easel->fine, 3 * at.x, at.y) > 0;
    return is_blade ? keen * 2 : keen;
}

static Material highest_bidder(const Easel *easel, const Quad *quad, int32_t x, int32_t y) {
    static const int32_t ease[TILE_ART] = {1,  1,  2,  4,  6,  9,  12, 15,
                                           17, 20, 23, 26, 28, 30, 31, 31};
    const int32_t east = ease[x];
    const int32_t south = ease[y];
    const int32_t nearness[4] = {(FULL_BID - east) * (FULL_BID - south), east * (FULL_BID - south),
                                 (FULL_BID - east) * south, east * south};
    int32_t bids[MATERIAL_HIDDEN + 1] = {0};
    for (int32_t i = 0; i < 4; i++) {
        bids[quad->bidders[i]] += nearness[i];
    }
    const Point at = easel_map_pixel(easel, quad->corner.x + x, quad->corner.y + y);
    const bool is_dry = bids[MATERIAL_WATER] == 0 && bids[MATERIAL_PIT] == 0;
    Material winner = MATERIAL_FLOOR;
    int32_t best = 0;
    for (int32_t i = 0; i < 4; i++) {
        const Material material = quad->bidders[i];
        if (material == MATERIAL_HIDDEN) {
            continue;
        }
        const int32_t bid = bids[material] * keenness(easel, material, at, is_dry);
        if (bid > best) {
            best = bid;
            winner = material;
        }
    }
    return winner;
}

static void lay_out_quad(Easel *easel, const Quad *quad) {
    Material only = MATERIAL_HIDDEN;
    bool is_contested = false;
    for (int32_t i = 0; i < 4; i++) {
        if (quad->bidders[i] != MATERIAL_HIDDEN) {
            is_contested |= only != MATERIAL_HIDDEN && only != quad->bidders[i];
            only = quad->bidders[i];
        }
    }
    const Rect area = {quad->corner.x, quad->corner.y, TILE_ART, TILE_ART};
    if (!is_contested) {
        plane_fill(&easel->materials, area, only == MATERIAL_HIDDEN ? MATERIAL_FLOOR : (int)only);
        return;
    }
    /* Shallows are measured from the foot of a cliff, so more of the margin is needed to the north.
     */
    const Rect needed =
        rect_overlap(area, (Rect){-SHORE_REACH, -PLANE_MARGIN, PLOT_ART + 2 * SHORE_REACH,
                                  PLANE_MARGIN + PLOT_ART + SHORE_REACH});
    for (int32_t y = needed.y; y < needed.y + needed.height; y++) {
        for (int32_t x = needed.x; x < needed.x + needed.width; x++) {
            const Material winner = highest_bidder(easel, quad, x - area.x, y - area.y);
            plane_set(&easel->materials, x, y, (int32_t)winner);
        }
    }
}

void materials_lay_out(Easel *easel) {
    enum {
        SIDE = PLOT_SQUARES + 2 * REACH
    };
    Material squares[SIDE][SIDE];
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            squares[y][x] = material_of(easel, (Point){x - REACH, y - REACH});
        }
    }
    for (int32_t y = 0; y + 1 < SIDE; y++) {
        for (int32_t x = 0; x + 1 < SIDE; x++) {
            const Quad quad = {
                {squares[y][x], squares[y][x + 1], squares[y + 1][x], squares[y + 1][x + 1]},
                square_middle(x - REACH, y - REACH)};
            lay_out_quad(easel, &quad);
        }
    }
}
