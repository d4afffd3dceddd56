#include "present/effects/scars.h"

#include <string.h>

#include "present/footprint.h"

enum {
    SCAR_TICKS = 40 * TICKS_PER_SECOND,
    DARKEST = 110,
    FRINGE = 4,
};

void scars_add(Scars *scars, Mark mark, int32_t tick) {
    if (scars->count == MOST_SCARS) {
        memmove(scars->items, scars->items + 1, (size_t)--scars->count * sizeof(Scar));
    }
    scars->items[scars->count++] = (Scar){mark, tick};
}

void scars_forget_after(Scars *scars, int32_t tick) {
    while (scars->count > 0 && scars->items[scars->count - 1].tick > tick) {
        scars->count--;
    }
}

static bool takes_a_stain(const Frame *frame, int32_t x, int32_t y) {
    const Terrain *terrain = &frame->scene->terrain;
    const Cell cell = terrain->cells[y * terrain->width + x];
    return !frame_tile_is(frame, cell.ground, TRAIT_COLLIDES) &&
           frame->scene->content->tuning.tiles[cell.ground].substance != SUBSTANCE_WATER &&
           frame_form(frame, cell.top) != FORM_WALL;
}

/* Ragged, and with no rim, so that it is never taken for a mark. */
static void draw_scar(const Frame *frame, const Mark *mark, int32_t alpha) {
    const Footprint footprint = footprint_of(mark, frame_locate(frame, mark->at));
    const Colour unlit = frame->sprites->weapons.elements[mark->element].stain;
    const Colour stain = colour_with_alpha(colour_multiply(unlit, frame->land_light), alpha);
    const Rect squares = rect_overlap(mark_squares(mark), frame_squares(frame));
    const int32_t right = squares.x + squares.width;
    for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
        for (int32_t left = squares.x, x = left; x <= right; x++) {
            if (x < right && takes_a_stain(frame, x, y)) {
                continue;
            }
            const Point at = point_sub(point_times((Point){left, y}, TILE_ART), frame->camera);
            Canvas stretch =
                canvas_clipped(frame->canvas, (Rect){at.x, at.y, (x - left) * TILE_ART, TILE_ART});
            footprint_paint(&stretch, &footprint, (Coat){stain, 0, FRINGE, .holes = 170});
            footprint_paint(&stretch, &footprint, (Coat){stain, FRINGE, .holes = 50});
            left = x + 1;
        }
    }
}

void scars_draw(const Scars *scars, const Frame *frame) {
    for (int32_t i = 0; i < scars->count; i++) {
        const int64_t age = (int64_t)frame->tick - scars->items[i].tick;
        /* Each is fainter as it nears its turn to make way, too. */
        const int32_t by_turn = DARKEST * (MOST_SCARS - scars->count + i + 1) / (MOST_SCARS / 2);
        if (age >= 0 && age < SCAR_TICKS) {
            const int32_t by_age = 2 * DARKEST * (SCAR_TICKS - (int32_t)age) / SCAR_TICKS;
            draw_scar(frame, &scars->items[i].mark, int_min(DARKEST, int_min(by_age, by_turn)));
        }
    }
}
