/* The light comes from the top left. Shadows are gathered in a plane before they darken the
 * ground, so that two which overlap are no darker than one. */
#include "present/terrain/plot.h"

enum {
    WALL_SHADOW = 5
};

static void cast_block(Plane *shade, Rect block) {
    for (int32_t step = 1; step <= WALL_SHADOW; step++) {
        const Rect moved = {block.x + step, block.y + step - 1, block.width, block.height};
        plane_fill(shade, moved, 1);
    }
}

static void cast_oval(Plane *shade, Point centre, Point radii) {
    for (int32_t y = -radii.y; y <= radii.y; y++) {
        const int32_t half = radii.x - radii.x * y * y * 2 / (3 * radii.y * radii.y);
        plane_fill(shade, (Rect){centre.x - half, centre.y + y, 2 * half, 1}, 1);
    }
}

static void cast_square(Easel *easel, int32_t x, int32_t y) {
    const Point middle = square_middle(x, y);
    switch (easel_top(easel, x, y)) {
    case FORM_WALL:
        cast_block(&easel->scratch, square_rect(x, y));
        break;
    case FORM_DOORWAY:
        if (easel_top_tile(easel, x, y)->is_opaque) {
            cast_block(&easel->scratch, square_rect(x, y));
        }
        break;
    case FORM_TREE:
        cast_oval(&easel->scratch, point_add(middle, (Point){3, 5}), (Point){11, 6});
        break;
    case FORM_FIXTURE:
        cast_oval(&easel->scratch, point_add(middle, (Point){3, 6}), (Point){10, 4});
        break;
    case FORM_LAMP:
        cast_oval(&easel->scratch, point_add(middle, (Point){0, 6}), (Point){8, 3});
        break;
    default:
        break;
    }
}

void shadows_paint(Easel *easel) {
    plane_clear(&easel->scratch);
    for (int32_t y = -1; y <= PLOT_SQUARES; y++) {
        for (int32_t x = -1; x <= PLOT_SQUARES; x++) {
            cast_square(easel, x, y);
        }
    }
    const Colour shadow = easel->tileset->style->lighting.shadow;
    for (int32_t y = 0; y < PLOT_ART; y++) {
        Colour *row = canvas_at(&easel->canvas, 0, y);
        for (int32_t x = 0; x < PLOT_ART; x++) {
            if (plane_get(&easel->scratch, x, y) && colour_alpha(row[x]) != MOTION_MOLTEN) {
                row[x] = colour_multiply(row[x], shadow);
            }
        }
    }
}
