/* What is set into the ground or strewn on it: bridges, belts, plates, rubble, litter and cover. */
#include "present/terrain/plot.h"

enum {
    FLOOR_LITTER_PERCENT = 11,
    WILD_LITTER_PERCENT = 24, /* on grass and water */
    LITTER_FADE = 70,         /* so that nobody takes it for loot */
    LITTER_SPREAD = 3,
    COVER_SWAY = 3,
    BRIDGE_SHADOW = 3,
    BRIDGE_LANDING = 2, /* pixels that a bridge rests on the land */
};

/* Draws an image at `at`; if `is_turned`, with its rows as columns. */
static void blit_turned(Canvas *canvas, Image image, Point at, bool is_turned) {
    if (!is_turned) {
        canvas_blit(canvas, image, at, (Paint){0});
        return;
    }
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width; x++) {
            canvas_dot(canvas, (Point){at.x + y, at.y + x}, image.pixels[y * image.pitch + x]);
        }
    }
}

static bool is_hole(const Easel *easel, Point square) {
    const TileForm ground = easel_ground(easel, square.x, square.y);
    return ground == FORM_WATER || ground == FORM_PIT;
}

static bool is_bridge(const Easel *easel, Point square) {
    return easel_ground(easel, square.x, square.y) == FORM_BRIDGE;
}

/* How plainly the bridge ends in a drop on one side: 2 if at once, 1 if after another square. */
static int32_t drop_beside(const Easel *easel, Point square, int32_t side) {
    const Point next = point_add(square, direction_step(side));
    if (is_bridge(easel, next)) {
        return is_hole(easel, point_add(next, direction_step(side))) ? 1 : 0;
    }
    return is_hole(easel, next) ? 2 : 0;
}

static bool runs_north(const Easel *easel, Point square) {
    return drop_beside(easel, square, EAST) + drop_beside(easel, square, WEST) >
           drop_beside(easel, square, NORTH) + drop_beside(easel, square, SOUTH);
}

static void paint_deck(Easel *easel, Point square) {
    const bool is_turned = runs_north(easel, square);
    Image deck = easel_variant(easel, square.x, square.y,
                               easel_ground_tile(easel, square.x, square.y)->sprite);
    deck.origin = (Point){0, 0};
    const Point corner = square_corner(square.x, square.y);
    const Point along = is_turned ? (Point){0, 1} : (Point){1, 0};
    if (is_hole(easel, (Point){square.x, square.y + 1})) {
        canvas_fill(&easel->canvas, (Rect){corner.x, corner.y + TILE_ART, TILE_ART, BRIDGE_SHADOW},
                    colour_with_alpha(COLOUR_INK, OPAQUE / 3));
    }
    for (int32_t way = -1; way <= 1; way += 2) {
        const Point next = point_add(square, point_times(along, way));
        if (!is_hole(easel, next) && !is_bridge(easel, next)) {
            const int32_t from = way < 0 ? TILE_ART - BRIDGE_LANDING : 0;
            const Image landing = image_part(deck, (Rect){from, 0, BRIDGE_LANDING, TILE_ART});
            const Point at = point_add(square_corner(next.x, next.y), point_times(along, from));
            blit_turned(&easel->canvas, landing, at, is_turned);
        }
    }
    blit_turned(&easel->canvas, deck, corner, is_turned);
}

static void paint_rails(Easel *easel, Point square) {
    Image rail = sprite_frame(easel_ground_tile(easel, square.x, square.y)->other, 0);
    rail.origin = (Point){0, 0};
    const bool is_turned = runs_north(easel, square);
    const Point across = is_turned ? (Point){1, 0} : (Point){0, 1};
    const Point corner = square_corner(square.x, square.y);
    if (is_hole(easel, point_sub(square, across))) {
        blit_turned(&easel->canvas, rail, point_sub(corner, across), is_turned);
    }
    if (is_hole(easel, point_add(square, across))) {
        blit_turned(&easel->canvas, rail, point_add(corner, point_times(across, TILE_ART - 2)),
                    is_turned);
    }
}

static void paint_belt(Easel *easel, Point square, int32_t carries) {
    Canvas area = canvas_clipped(&easel->canvas, square_rect(square.x, square.y));
    const int32_t motion = MOTION_BELT_EAST + carries - 1;
    canvas_clear(&area, colour_with_alpha(0xffffffffU, motion));
}

static bool is_open_water(const Easel *easel, Point square) {
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point next = point_add(square, direction_step(direction));
        if (easel_ground(easel, next.x, next.y) != FORM_WATER) {
            return false;
        }
    }
    return true;
}

static void paint_litter(Easel *easel, int32_t x, int32_t y, Material material) {
    const int32_t percent = material == MATERIAL_FLOOR ? FLOOR_LITTER_PERCENT : WILD_LITTER_PERCENT;
    if (!easel_is_bare(easel, x, y) || easel_roll(easel, x, y, ROLL_CHANCE, 100) >= percent) {
        return;
    }

    const Sprite *litter = easel->tileset->litter[material];
    const Point offset = {easel_roll(easel, x, y, ROLL_X, 2 * LITTER_SPREAD) - LITTER_SPREAD,
                          easel_roll(easel, x, y, ROLL_Y, 2 * LITTER_SPREAD) - LITTER_SPREAD};
    canvas_blit(&easel->canvas, easel_variant(easel, x, y, litter),
                point_add(square_middle(x, y), offset), (Paint){.fade = LITTER_FADE});
}

static void paint_square(Easel *easel, Point square) {
    const LandTile *ground = easel_ground_tile(easel, square.x, square.y);
    switch (ground->form) {
    case FORM_FLOOR:
        paint_litter(easel, square.x, square.y, MATERIAL_FLOOR);
        break;
    case FORM_GRASS:
        paint_litter(easel, square.x, square.y, MATERIAL_GRASS);
        break;
    case FORM_WATER:
        if (is_open_water(easel, square)) {
            paint_litter(easel, square.x, square.y, MATERIAL_WATER);
        }
        break;
    case FORM_BRIDGE:
        paint_deck(easel, square);
        paint_rails(easel, square);
        return;
    case FORM_BELT:
        paint_belt(easel, square, ground->carries);
        break;
    case FORM_DOORWAY: /* is painted with the walls */
        return;
    default:
        break;
    }
    easel_lay(easel, square.x, square.y, ground->sprite);
}

/* Two rows of clumps to a square, the nearer over the further, so that a field shows no grid. */
static void paint_cover(Easel *easel, int32_t y, int32_t row) {
    for (int32_t x = -1; x <= PLOT_SQUARES; x++) {
        if (easel_top(easel, x, y) != FORM_COVER) {
            continue;
        }
        const Sprite *clump = easel_top_tile(easel, x, y)->sprite;
        const int32_t luck = easel_roll(easel, x, y, row == 0 ? ROLL_X : ROLL_Y, INT16_MAX);
        const Point offset = {luck % (2 * COVER_SWAY + 1) - COVER_SWAY,
                              (row - 1) * TILE_ART / 2 + luck / TILE_ART % COVER_SWAY};
        canvas_blit(&easel->canvas, sprite_frame(clump, luck),
                    point_add(square_middle(x, y), offset), (Paint){0});
    }
}

void fittings_paint(Easel *easel) {
    for (int32_t y = -1; y <= PLOT_SQUARES; y++) {
        for (int32_t x = -1; x <= PLOT_SQUARES; x++) {
            paint_square(easel, (Point){x, y});
        }
    }
    for (int32_t y = -1; y <= PLOT_SQUARES; y++) {
        paint_cover(easel, y, 0);
        paint_cover(easel, y, 1);
    }
}
