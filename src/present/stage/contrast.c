#include "present/stage/contrast.h"

#include "present/light.h"
#include "sim/map/map.h"

enum {
    DIMMING = 215
};

/* Off the map is a wall. */
static Cell cell_at(const Terrain *terrain, int32_t x, int32_t y) {
    const bool is_on_map =
        rect_contains((Rect){0, 0, terrain->width, terrain->height}, (Point){x, y});
    return is_on_map ? terrain->cells[y * terrain->width + x] : (Cell){TILE_FLOOR, TILE_WALL, 0};
}

static Point corner_of(const Frame *frame, int32_t x, int32_t y) {
    return point_sub(point_times((Point){x, y}, TILE_ART), frame->camera);
}

static bool is_machinery(const Frame *frame, int32_t x, int32_t y) {
    const TileId ground = cell_at(&frame->scene->terrain, x, y).ground;
    return frame_tile_is(frame, ground, TRAIT_PLATE) || frame_form(frame, ground) == FORM_BELT;
}

/* Each stretch between two pieces of machinery is dimmed in one go. */
static void dim_row(const Frame *frame, int32_t left, int32_t right, int32_t y) {
    for (int32_t x = left; x <= right; x++) {
        if (x < right && !is_machinery(frame, x, y)) {
            continue;
        }
        if (x > left) {
            const Point at = corner_of(frame, left, y);
            Canvas stretch =
                canvas_clipped(frame->canvas, (Rect){at.x, at.y, (x - left) * TILE_ART, TILE_ART});
            light_duotone(&stretch, COLOUR_INK, COLOUR_STONE, DIMMING);
        }
        left = x + 1;
    }
}

static bool is_blocked(const Frame *frame, int32_t x, int32_t y) {
    const Cell cell = cell_at(&frame->scene->terrain, x, y);
    return frame_tile_is(frame, cell.top != TILE_NONE ? cell.top : cell.ground, TRAIT_COLLIDES);
}

static void outline_obstacles(const Frame *frame) {
    const Rect squares = frame_squares(frame);
    for (int32_t y = squares.y; y <= squares.y + squares.height; y++) {
        for (int32_t x = squares.x; x <= squares.x + squares.width; x++) {
            const Point at = corner_of(frame, x, y);
            if (is_blocked(frame, x, y) != is_blocked(frame, x - 1, y)) {
                canvas_fill(frame->canvas, (Rect){at.x, at.y, 1, TILE_ART + 1}, COLOUR_MIST);
            }
            if (is_blocked(frame, x, y) != is_blocked(frame, x, y - 1)) {
                canvas_fill(frame->canvas, (Rect){at.x, at.y, TILE_ART + 1, 1}, COLOUR_MIST);
            }
        }
    }
}

void contrast_apply(const Frame *frame) {
    const Rect squares = frame_surroundings(frame);
    for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
        dim_row(frame, squares.x, squares.x + squares.width, y);
    }
    outline_obstacles(frame);
}
