/* The glow of molten pits. It never flickers, so it is painted with the land and costs nothing in a
 * frame. Light leaves the alpha alone, and so what moves still moves. */
#include "present/light.h"
#include "present/terrain/plot.h"

enum {
    REACH = SURVEY_MARGIN - 1, /* squares: the farthest whose neighbours are known */
    RADIUS = REACH * TILE_ART + TILE_ART / 2,
};

/* Only a pit's rim glows, and only from every other square: a lake needs no more. */
static bool casts_glow(const Easel *easel, int32_t x, int32_t y) {
    if (easel_ground(easel, x, y) != FORM_PIT) {
        return false;
    }
    int32_t pits = 0;
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point step = direction_step(direction);
        pits += easel_ground(easel, x + step.x, y + step.y) == FORM_PIT;
    }
    const Point square = easel_map_square(easel, x, y);
    return pits == 0 || (pits < 4 && (square.x + square.y) % 2 == 0);
}

void heat_paint(Easel *easel) {
    const Colour colour = easel->tileset->style->lighting.pits;
    for (int32_t y = -REACH; colour != 0 && y < PLOT_SQUARES + REACH; y++) {
        for (int32_t x = -REACH; x < PLOT_SQUARES + REACH; x++) {
            if (casts_glow(easel, x, y)) {
                light_glow(&easel->canvas, square_middle(x, y), RADIUS, colour);
            }
        }
    }
}
