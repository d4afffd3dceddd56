#include "present/stage/ailments.h"

#include "present/shapes.h"

enum {
    BELOW_FEET = 5
};

static void draw_block(Canvas *canvas, const Figure *figure) {
    const int32_t half = figure->sprites->half_width;
    const int32_t top = figure->sprites->top + 1;
    const Rect block = {figure->at.x - half, figure->at.y - top, 2 * half + 1, top + BELOW_FEET};
    canvas_fill(canvas, block, colour_with_alpha(COLOUR_ICE, 110));
    canvas_frame(canvas, rect_grown(block, 1), COLOUR_NAVY);
    canvas_frame(canvas, block, COLOUR_ICE);
    canvas_fill(canvas, (Rect){block.x, block.y, block.width, 2}, COLOUR_FROST);
    canvas_line(canvas, (Point){block.x + 2, block.y + 6}, (Point){block.x + 5, block.y + 3},
                COLOUR_WHITE);
}

/* Frost about the ankles. */
static void draw_fetters(const Frame *frame, const Figure *figure) {
    const Image crystal = sprite_frame(frame->sprites->weapons.elements[ELEMENT_FROST].stud, 0);
    for (int32_t side = -1; side <= 1; side += 2) {
        const int32_t bob = side * shape_wave(frame->tick, 40, 1);
        canvas_blit(frame->canvas, crystal,
                    (Point){figure->at.x + 10 * side, figure->at.y + 1 + bob}, (Paint){0});
    }
}

void ailments_draw(const Frame *frame, const Figure *figure) {
    const int32_t ticks = frame->tick + 3 * (figure->actor->id & 7);
    const Point middle = {figure->at.x, figure->at.y - figure->sprites->top / 2};
    if (figure_minion_looks(figure, LOOK_ICED)) {
        draw_block(frame->canvas, figure);
    }
    if (figure_looks(figure, LOOK_BURNING)) {
        frame_blit(frame, ART_BURNING, ticks, middle, (Paint){0});
    }
    if (figure_looks(figure, LOOK_SHOCKED)) {
        frame_blit(frame, ART_SHOCKED, ticks, middle, (Paint){0});
    }
    if (figure_looks(figure, figure->is_boss ? LOOK_ICED : LOOK_SLOWED)) {
        draw_fetters(frame, figure);
    }
}
