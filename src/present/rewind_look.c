#include "present/rewind_look.h"

#include <string.h>

#include "base/language.h"
#include "present/light.h"
#include "present/shapes.h"

enum {
    BAND_HEIGHT = 14,
    BAND_SPACING = 150,
    MAX_TEAR = 4,
};

static void tear_row(Canvas *canvas, int32_t y, int32_t shift) {
    const Rect clip = canvas->clip;
    if (shift > 0 && shift < clip.width) {
        Colour *row = canvas_at(canvas, clip.x, y);
        memmove(row + shift, row, (size_t)(clip.width - shift) * sizeof *row);
    }
}

void rewind_look_apply(const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const Rect clip = canvas->clip;
    light_duotone(canvas, COLOUR_INK, colour_mix(COLOUR_BLUE, COLOUR_FROST, 140), 150);
    for (int32_t y = clip.y; y < clip.y + clip.height; y++) {
        /* The scene's tick runs backward, so the bands roll without a clock of their own. */
        const int32_t in_band = (y + frame->tick) % BAND_SPACING;
        if (in_band < BAND_HEIGHT) {
            tear_row(canvas, y, shape_wave(in_band, 2 * BAND_HEIGHT, MAX_TEAR));
            canvas_fill(canvas, (Rect){clip.x, y, clip.width, 1},
                        colour_with_alpha(COLOUR_FROST, 20));
        } else if (y % 3 == 0) {
            canvas_fill(canvas, (Rect){clip.x, y, clip.width, 1},
                        colour_with_alpha(COLOUR_INK, 50));
        }
    }
    light_vignette(canvas, 20, colour_with_alpha(COLOUR_INK, 200));
    const Point corner = {clip.x + 28, clip.y + 34};
    frame_blit(frame, ART_REWIND, 0, corner, (Paint){.scale = 2});
    font_draw(frame->font, canvas, (Point){corner.x + 18, corner.y - 12},
              (TextStyle){FONT_LARGE, .colour = COLOUR_WHITE, .lower = COLOUR_FROST,
                          .outline = COLOUR_INK},
              _("REWIND"));
}
