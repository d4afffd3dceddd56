/* The wilderness. Big trees stand only where their crowns hide nothing but other trees, so the
 * edge of a wood shows which squares block. It darkens with depth, for saucers to stand out. */
#include "present/terrain/plot.h"

/* How many of the eight squares around are trees. */
static int32_t count_neighbours(const Easel *easel, int32_t x, int32_t y) {
    int32_t count = 0;
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point step = direction_step(direction);
        count += easel_top(easel, x + step.x, y + step.y) == FORM_TREE;
    }
    return count;
}

static bool has_room_for_crown(const Easel *easel, int32_t x, int32_t y) {
    for (int32_t direction = WEST; direction <= DIRECTION_COUNT; direction++) {
        const Point step = direction_step(direction);
        if (easel_top(easel, x + step.x, y + step.y) != FORM_TREE) {
            return false;
        }
    }
    return true;
}

static void paint_tree(Easel *easel, int32_t x, int32_t y, bool is_big) {
    const LandStyle *style = easel->tileset->style;
    const int32_t neighbours = count_neighbours(easel, x, y);
    const int32_t sway = style->trees.sway * (neighbours == DIRECTION_COUNT ? 2 : 1);
    Point offset = {easel_roll(easel, x, y, ROLL_X, 2 * sway + 1) - sway,
                    -easel_roll(easel, x, y, ROLL_Y, sway + 1)};
    const int32_t gloom = colour_alpha(style->trees.gloom) * neighbours * neighbours /
                          (DIRECTION_COUNT * DIRECTION_COUNT);
    const LandTile *tree = easel_top_tile(easel, x, y);
    const Image image = easel_variant(easel, x, y, is_big ? tree->other : tree->sprite);
    /* It steps back from a wall to its north, whose face it would hide. */
    if (easel_is_wall(easel, x, y - 1)) {
        offset.y = image.origin.y - TILE_ART / 2 - 2;
    }
    canvas_blit(&easel->canvas, image, point_add(square_middle(x, y), offset),
                (Paint){.flash = colour_with_alpha(style->trees.gloom, gloom)});
}

/* Big trees stand on alternate squares, and small ones fill the gaps along the edge. */
static void paint_row(Easel *easel, int32_t y, bool is_big) {
    for (int32_t x = -1; x <= PLOT_SQUARES; x++) {
        if (easel_top(easel, x, y) != FORM_TREE) {
            continue;
        }
        const Point square = easel_map_square(easel, x, y);
        const bool wants_big = (square.x + square.y) % 2 == 0 && has_room_for_crown(easel, x, y);
        const bool is_hidden = !wants_big && count_neighbours(easel, x, y) == DIRECTION_COUNT;
        if (wants_big == is_big && !is_hidden) {
            paint_tree(easel, x, y, is_big);
        }
    }
}

void trees_paint(Easel *easel) {
    for (int32_t y = -1; y <= PLOT_SQUARES + 1; y++) {
        paint_row(easel, y, false);
        paint_row(easel, y, true);
    }
}
